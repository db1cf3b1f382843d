// Each function answers a whole batch of queries, so that the cost of a call from Go does not count against libtcod.
#include <libtcod/fov.h>
#include <libtcod/path.h>
#include <libtcod/version.h>
#include <string.h>

typedef struct {
  int x, y;
} point;

// window is the part of a map that a view is cast on, since libtcod clears a whole map for each view.
typedef struct {
  TCOD_Map map;
  point corner;
} window;

static inline int at_least(int a, int b) { return a > b ? a : b; }
static inline int at_most(int a, int b) { return a < b ? a : b; }

// cast_views copies the square around each eye to spare. If spare is NULL it uses whole rows of the map in place.
static inline void cast_views(
    TCOD_Map* map, TCOD_Map* spare, window* w, const point* eyes, int count, int radius, TCOD_fov_algorithm_t algorithm) {
  for (const point* eye = eyes; eye < eyes + count; eye++) {
    int left = 0, width = map->width;
    int top = at_least(eye->y - radius, 0), height = at_most(eye->y + radius + 1, map->height) - top;
    struct TCOD_MapCell* cells = map->cells + top * map->width;
    if (spare) {
      left = at_least(eye->x - radius, 0);
      width = at_most(eye->x + radius + 1, map->width) - left;
      for (int y = 0; y < height; y++) {
        memcpy(spare->cells + y * width, cells + y * map->width + left, width * sizeof *cells);
      }
      cells = spare->cells;
    }
    *w = (window){{width, height, width * height, cells}, {left, top}};
    TCOD_map_compute_fov(&w->map, eye->x - left, eye->y - top, radius, true, algorithm);
  }
}

static inline void find_paths(TCOD_path_t path, const point* from, const point* to, int count) {
  for (int i = 0; i < count; i++) TCOD_path_compute(path, from[i].x, from[i].y, to[i].x, to[i].y);
}

static inline void spread_fields(TCOD_dijkstra_t field, const point* sources, int count) {
  for (int i = 0; i < count; i++) TCOD_dijkstra_compute(field, sources[i].x, sources[i].y);
}
