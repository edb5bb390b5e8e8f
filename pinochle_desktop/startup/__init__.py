"""Starting the program: the command, Linux's libraries, the crash report and the self-test."""
