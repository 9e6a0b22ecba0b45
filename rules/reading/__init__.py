"""What people type: names, their spelling, and lists."""
