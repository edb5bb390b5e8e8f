"""Starting the program: the command, Linux's libraries, and the self-test."""
