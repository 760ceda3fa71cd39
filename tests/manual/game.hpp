// What the manual's C++ samples take for granted: the objects of its first page, and a game round them.
#pragma once
#include <auteur/auteur.hpp>
#include <iostream>
#include <vector>

extern auteur::World& world;
extern auteur::Stage stage;
extern auteur::Camera camera, replay_camera;
extern auteur::Take take;
extern auteur::Editor editor;
extern auteur::ReplayDirector replay;
extern auteur::LiveDirector live;
extern auteur::FollowDirector follow, director;
extern auteur::Shot shot;
extern auteur::ActorId hero, ann, bob, canister;
extern double dt, x, y, z, yaw, width, height, mouse_x, mouse_y;
extern bool entered_hall, stick_held;
extern std::string bytes;
extern std::vector<auteur::Vec3> points;

extern struct Rig {
  auteur::Pose pose();
} my_rig;

void draw(const auteur::Pose& pose, const auteur::Lens& lens);
void draw(const auteur::Body& body);
void log(std::string_view message);
