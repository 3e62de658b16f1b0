def solution(map):
    queue = [(0, 0, 1, True)]
    seen = {(0, 0)}
    for r, c, cells, can_break in queue:
        if r == len(map) - 1 and c == len(map[0]) - 1:
            return cells
        for nr, nc in (r, c - 1), (r + 1, c), (r - 1, c), (r, c + 1):
            if 0 <= nr < len(map) and 0 <= nc < len(map[0]) and (nr, nc) not in seen:
                if can_break or not map[nr][nc]:
                    seen.add((nr, nc))
                    queue.append((nr, nc, cells + 1, can_break and not map[nr][nc]))
