"""What both wings need of the outside world: the keyboard, the screen, files and packages."""
