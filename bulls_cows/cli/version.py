"""The version, kept here so that a bare clone knows it too."""

VERSION = "2.0.0"
