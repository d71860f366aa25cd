"""One file per command, named for it. A trailing underscore is dropped."""
