"""Earlier texts: chapter history, snapshots and backups."""
