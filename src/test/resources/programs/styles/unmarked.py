laberinto = [[0, 0, 1, 0], [0, 0, 1, 0], [1, 0, 0, 0], [0, 0, 1, 0]]


def buscar(fila, columna, camino):
    if not (0 <= fila < 4 and 0 <= columna < 4) or laberinto[fila][columna] or (fila, columna) in camino:
        return None
    camino = camino + [(fila, columna)]
    if (fila, columna) == (0, 3):
        return camino
    for df, dc in ((1, 0), (0, 1), (-1, 0), (0, -1)):
        hallado = buscar(fila + df, columna + dc, camino)
        if hallado:
            return hallado


print(buscar(0, 0, []))
