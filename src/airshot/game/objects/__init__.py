"""The objects that a mode can `use`. Each brings its mechanics, markers and bot goals."""
