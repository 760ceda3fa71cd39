// The layout of a recording, which docs/engine.md describes. A version is fixed for good: a change of layout takes
// a new one, and each later field says from which version it is there.
#pragma once
#include <vector>

#include "auteur/camera.hpp"
#include "auteur/presence.hpp"
#include "record/bytes.hpp"

namespace auteur {

/// The line ends and the Ctrl-Z show whether a file has been through a text-mode stream.
inline constexpr std::string_view recording_name = "AUTEUR RECORDING", recording_magic = "AUTEUR RECORDING\r\n\x1a\n";
inline constexpr std::uint32_t recording_version = 5;

/// Each chunk is its tag, its length and its fields. The magic and the version come before each `start`.
enum class ChunkTag : char { start = 'S', impulse = 'I', audition = 'T', update = 'U' };

/// The release, compiler and processor of this build.
std::string_view build_stamp();

/// One call to the World or to a replay's script, and its answer.
struct Query {
  enum class Kind { none, blocked, raycast, overlaps, script };

  Kind kind = Kind::none;  ///< None ends an update's queries.
  Vec3 from{}, to{};       ///< Or a centre; or a ray's direction.
  double length = 0;       ///< Or a radius.
  Mask mask = 0;
  bool met = false;
  Hit hit{};
  std::uint32_t actor = 0;  ///< The index of the actor that the script is asked about.
  double time = 0;          ///< The time that the script is asked about.
  Presence presence{};      ///< The script's answer, if `met`.
};

/// What changes at most updates.
struct UpdateHead {
  Step step{0};
  int charged = 0;  ///< The queries that the director made.
  Input input{};
};

void fields(auto& io, Either<Vec3> auto& v) { io(v.x, v.y, v.z); }
void fields(auto& io, Either<Quat> auto& q) { io(q.x, q.y, q.z, q.w); }
void fields(auto& io, Either<Pose> auto& pose) { io(pose.position, pose.rotation); }
void fields(auto& io, Either<Box> auto& box) { io(box.min, box.max); }
void fields(auto& io, Either<ActorId> auto& id) { io(id.index, id.generation); }
void fields(auto& io, Either<EventId> auto& id) { io(id.index, id.generation); }
void fields(auto& io, Either<Visibility> auto& want) { io(want.share); }
void fields(auto& io, Either<Size> auto& want) { io(want.share); }
void fields(auto& io, Either<ScreenPosition> auto& want) { io(want.x, want.y, want.look_room); }
void fields(auto& io, Either<Region> auto& want) { io(want.box); }

void fields(auto& io, Either<Body> auto& body) {
  io(body.feet, body.yaw, body.height, body.radius, body.head);
  if (io.version() < 3) return;
  io.choice(body.kind, BodyKind::prop);
  io(body.pitch, body.roll, body.length, body.head_size, body.head_yaw);
}

void fields(auto& io, Either<Subject> auto& subject) {
  io(subject.actor, subject.bottom);
  if (io.version() >= 3) io(subject.point, subject.front);
}

void fields(auto& io, Either<Lens> auto& lens) {
  io(lens.fov_y, lens.aspect, lens.near_plane);
  if (io.version() >= 3) io(lens.orthographic, lens.ortho_height);
}

inline void fields(ByteWriter& out, const Convex& shape) {
  out(static_cast<std::uint32_t>(shape.points().size()));
  for (const Vec3& point : shape.points()) out(point);
  if (!shape.empty()) out(shape.radius(), shape.offset());
}

inline void fields(ByteReader& in, Convex& shape) {
  shape = {};
  std::vector<Vec3> points;
  for (auto left = in.next<std::uint32_t>(); left > 0 && !in.damaged(); --left) points.push_back(in.next<Vec3>());
  if (points.empty()) return;
  in.require(static_cast<bool>(shape.set(points, in.next<double>())));
  shape = shape.moved(in.next<Vec3>());
}

void fields(auto& io, Either<Vantage> auto& want) {
  io(want.bearing, want.elevation);
  io.choice(want.from, Vantage::From::line);
}

template <Either<Goal> G>
void fields(auto& io, G& goal) {
  using Want = decltype(Goal::want);
  constexpr std::array<Want, 5> kinds{Visibility{}, Size{}, Vantage{}, ScreenPosition{}, Region{}};
  int kind = static_cast<int>(goal.want.index());
  io.count(kind, kinds.size() - 1);
  if constexpr (!std::is_const_v<G>) goal.want = kinds[kind];
  std::visit([&](auto& want) { io(want); }, goal.want);
  io(goal.subject, goal.weight);
}

void fields(auto& io, Either<Motion> auto& motion) {
  io(motion.max_speed, motion.max_acceleration, motion.max_turn_rate, motion.settle_time, motion.cut_below,
     motion.cut_after, motion.avoid_obstacles, motion.handheld);
  io.choice(motion.controller, Controller::burelli);
}

void fields(auto& io, Either<Reason> auto& why) {
  io.choice(why.prompt, io.version() >= 4 ? Prompt::pin : Prompt::exit);
  io(why.event, why.subject, why.shot, why.motivation);
  for (auto& other : why.runners_up) {
    io(other.shot, other.motivation);
    io.choice(other.fate, Reason::Fate::jump_cut);
  }
}

void fields(auto& io, Either<Mount> auto& mount) {
  io.choice(mount.kind, Mount::Kind::track);
  io(mount.place, mount.velocity, mount.moment, mount.start, mount.end, mount.zooms, mount.rotation);
}

void fields(auto& io, Either<Shot> auto& shot) {
  io(shot.id);
  io.choice(shot.opening, io.version() >= 3 ? Opening::continuation : Opening::blend);
  io.choice(shot.side, Side::right);
  io(shot.lens, shot.motion, shot.time_scale, shot.why, shot.steer, shot.confines, shot.roll);
  io.count(shot.subject_count, Shot::max_subjects);
  for (int i = 0; i < shot.subject_count; ++i) io(shot.subjects[i]);
  io.count(shot.goal_count, Shot::max_goals);
  for (int i = 0; i < shot.goal_count; ++i) io(shot.goals[i]);
  if (io.version() < 3) return;
  io.choice(shot.curve, BlendCurve::ease_in_out);
  io(shot.look_at, shot.convex_confines);
  if (io.version() >= 4) io(shot.mount);
  if (io.version() < 5) return;
  io.choice(shot.transition, Transition::fade_in);
  io(shot.transition_time, shot.focus);
}

void fields(auto& io, Either<View> auto& view) {
  io(view.pose, view.lens);
  io.choice(view.cut, Cut::safety);
  io.choice(view.guard, Guard::unsafe);
  io(view.shot, view.why, view.time_scale, view.visible);
  io.count(view.occluder_count, static_cast<int>(view.occluders.size()));
  for (int i = 0; i < view.occluder_count; ++i) io(view.occluders[i]);
  io(view.fade, view.focus_distance, view.control_yaw, view.score);
  for (auto& score : view.scores) io(score);
  io(view.queries);
  if (io.version() >= 2) io(view.one_sided);
  auto& [on_air, blend_finished, cut, subject_lost, subject_found] = view.notices;
  if (io.version() >= 3) io(on_air, blend_finished, cut, subject_lost, subject_found, view.blend);
  if (io.version() < 5) return;
  io.choice(view.transition, Transition::fade_in);
  io(view.transition_progress);
}

void fields(auto& io, Either<Comfort> auto& comfort) {
  io(comfort.max_turn_rate, comfort.max_acceleration, comfort.max_shake, comfort.corrections, comfort.recentring,
     comfort.hints, comfort.cuts);
}

void fields(auto& io, Either<Impulse> auto& impulse) {
  io(impulse.degrees, impulse.metres, impulse.seconds, impulse.frequency, impulse.source, impulse.range);
}

void fields(auto& io, Either<UpdateHead> auto& head) {
  auto& input = head.input;
  io(head.step.game, head.step.real, head.charged, input.turn, input.tilt, input.zoom, input.moving, input.aiming);
}

void fields(auto& io, Either<Query> auto& query) {
  using Kind = Query::Kind;
  io.choice(query.kind, io.version() >= 4 ? Kind::script : Kind::overlaps);
  if (query.kind == Kind::none) return;
  if (query.kind == Kind::script) {
    io(query.actor, query.time, query.met);
    if (query.met) io(query.presence.body, query.presence.run);
    return;
  }
  io(query.from);
  if (query.kind != Kind::overlaps) io(query.to);
  if (query.kind != Kind::blocked) io(query.length);
  io(query.mask, query.met);
  if (query.kind == Kind::raycast && query.met) io(query.hit.distance, query.hit.normal, query.hit.object);
}

}  // namespace auteur
