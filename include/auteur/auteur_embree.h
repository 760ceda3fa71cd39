/* A world made of triangles, on Embree, for the C interface. Link auteur::c_embree. The rules of auteur.h apply. */
#ifndef AUTEUR_EMBREE_H
#define AUTEUR_EMBREE_H
/* NOLINTBEGIN(modernize-*) */

#include "auteur/auteur.h"

#ifdef __cplusplus
extern "C" {
#endif

/** Names a moving instance of one mesh world, and of its later copies. The default, 0, names none. */
typedef uint64_t auteur_instance_id;

/** Triangles to copy into a mesh world. */
typedef struct auteur_mesh {
  uint32_t size;
  auteur_mask mask;            /**< What the triangles stop. By default they are solid. */
  const auteur_vec3* vertices; /**< The corners of the triangles. */
  size_t vertex_count;
  const uint32_t* indices; /**< Three indices into the vertices for each triangle. */
  size_t index_count;
  auteur_object_id object; /**< The game's own number for the mesh, which hits and views hand back. */
} auteur_mesh;

AUTEUR_API auteur_status auteur_mesh_default(auteur_mesh* mesh, size_t size);

/** A world made of triangles: a level that stays still, and instances that move. It starts empty. Any number of threads
 * may query it while none changes it.
 * In C: destroy it as any other world. */
AUTEUR_API auteur_status auteur_mesh_world_create(auteur_world** world);
/** Replaces the level and the instances with those of another mesh world. This is cheap, since the two share the level.
 * Each moves its own instances. */
AUTEUR_API auteur_status auteur_mesh_world_copy_from(auteur_world* world, const auteur_world* source);
/** Replaces the level. It keeps its precision however far it lies from the origin. */
AUTEUR_API auteur_status auteur_mesh_world_set_level(auteur_world* world, const auteur_mesh* meshes, size_t count);
/** Adds a mesh that can move, with vertices in its own space. Each instance near a query adds to its cost, so put
 * what never moves in the level. */
AUTEUR_API auteur_status auteur_mesh_world_add_instance(auteur_world* world, const auteur_mesh* mesh,
                                                        const auteur_pose* pose, auteur_instance_id* id);
/** Moves an instance, without allocating. */
AUTEUR_API auteur_status auteur_mesh_world_move_instance(auteur_world* world, auteur_instance_id id,
                                                         const auteur_pose* pose);
/** Removes an instance, and makes its id stale. */
AUTEUR_API auteur_status auteur_mesh_world_remove_instance(auteur_world* world, auteur_instance_id id);

#ifdef __cplusplus
}
#endif

/* NOLINTEND(modernize-*) */
#endif
