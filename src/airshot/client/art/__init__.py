"""Models built by code: meshes of flat faces, with no graphics library in sight."""
