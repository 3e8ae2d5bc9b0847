"""The version, kept here so that a bare clone knows it too."""

VERSION = "3.0.0"
