"""What the host meets: settings, the command line, and starting and stopping."""
