"""What the lesson teaches with: its programs, their usual bugs, and its illustrations."""
