// Leaves a surface's depth alone, except in a cut-out's holes.

void main() { read_surface(); }
