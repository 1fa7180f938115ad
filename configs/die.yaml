# The twenty faces of Žahour's die. They are ours: the rulebook does not list them.
# Letters that start few Czech words share a face, and "*" is the smiley.
faces: [A, B, C, D, E I, F G, H CH, J L, K, M, N, O, P, R, S, T, Q U, V W, X Y Z, "*"]
