"""Built-in modes, arsenals and maps, and finding the user's own."""
