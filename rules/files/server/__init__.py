"""A server's own material as one file: /data export server:True, and /data import."""
