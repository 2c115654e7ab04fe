/** The address of a tile, which the host builds if it must. It stays valid until `forgetTiles`. */
export declare function fetchTile(map: i32, gridX: i32, gridY: i32): usize;
/** As `fetchTile`, for a model. */
export declare function fetchModel(id: i32): usize;
