"""The steps that motions are made of. Each takes the scene, its performer and a start time, and returns its end."""
