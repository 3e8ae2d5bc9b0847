"""For a lesson's author: give a lesson its bugs, and try it out."""
