"""What the machine and the rest of the prelude call. At run time these files are one namespace."""
