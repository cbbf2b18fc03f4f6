"""The .qmap text format: from text to a typed document, and from that to a level."""
