"""Who is who in a Chinese chapter: subjects, pronouns, speakers and listeners."""
