"""What `hw-sim bench --video` measures. It needs the video extra."""
