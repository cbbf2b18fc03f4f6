"""How a body moves: one step function, shared by server, prediction and bots."""
