/* What the manual's C samples take for granted. */
#include <auteur/auteur.h>
#include <stdio.h>
#include <string.h>

extern auteur_world* world;
extern auteur_stage* stage;
extern auteur_camera* camera;
extern auteur_style* style;
extern auteur_director* director;
extern auteur_actor_id hero;
extern double dt, x, y, z;
extern void* physics;

int32_t my_raycast(void* user, const auteur_vec3* from, const auteur_vec3* direction, double length, uint32_t mask,
                   auteur_hit* hit);
int32_t my_overlaps(void* user, const auteur_vec3* centre, double radius, uint32_t mask);
void draw(auteur_pose pose, double fov_y, double near_plane);
