#include "lab/sandbox.hpp"

#include <fmt/core.h>

#include <limits>
#include <nlohmann/json.hpp>

#include "files/error.hpp"
#include "lab/sandbox_request.hpp"
#include "picture/check.hpp"

namespace auteur {
namespace {

using nlohmann::json;
using Arenas = std::span<const Arena>;

// With these, no request keeps the other clients waiting for long.
constexpr std::size_t most_cameras = 1024, most_frames = 3600;
constexpr double top_speed = 10;                 // m/s
constexpr double least_weight = 1e-6;            // The objective leaves out a goal of no weight, and its score too.
constexpr double shortest = 0.1, tallest = 2.4;  // m: a subject has to fit under the lintels and the trees.

/// The decimals that the bounds were written with, which a float does not hold.
Box box_of(const Bounds& bounds) {
  constexpr double per_metre = 1e5;
  const auto tidy = [&](const vec3& corner) { return to_plain(glm::round(dvec3(corner) * per_metre) / per_metre); };
  return {tidy(bounds.min), tidy(bounds.max)};
}

const Arena& arena_of(const Sandbox& sandbox) {
  if (sandbox.arena == nullptr) throw InputError(R"(there is no scene yet; send the op "scene" or "problem" first)");
  return *sandbox.arena;
}

std::uint64_t seed_of(const Field& request) {
  return request["seed"].whole_or(0, std::numeric_limits<std::uint64_t>::max());
}

json state_of(const Sandbox& sandbox) {
  const auto [min, max] = box_of(arena_of(sandbox).bounds);
  json subjects = json::array();
  for (const Wanderer& subject : sandbox.subjects) {
    const Body& body = subject.body();
    subjects.push_back({{"x", body.feet.x}, {"z", body.feet.z}, {"yaw", body.yaw}, {"height", body.height}});
  }
  return {{"scene", sandbox.arena->name},
          {"bounds", {{"min", {min.x, min.y, min.z}}, {"max", {max.x, max.y, max.z}}}},
          {"subjects", std::move(subjects)},
          {"goals", sandbox.shot.goal_count},
          {"time", static_cast<double>(sandbox.frames) / tracking_fps},
          {"evaluations", sandbox.evaluations}};
}

Wanderer read_subject(const Field& field, const Arena& arena, const Random& random) {
  field.allow({"x", "z", "yaw", "height", "speed"});
  Body body = Wanderer(arena, random).body();
  body.yaw = field["yaw"].number_if_given().value_or(body.yaw);
  body.height = field["height"].number_if_given(shortest, tallest).value_or(body.height);
  if (field["x"].given() || field["z"].given()) {
    const auto [min, max] = box_of(arena.bounds);
    body.feet = {field["x"].number(min.x, max.x), 0, field["z"].number(min.z, max.z)};
    const Vec3 knees{body.feet.x, 2 * body.radius, body.feet.z}, top{body.feet.x, tallest - shortest, body.feet.z};
    if (arena.world.overlaps(knees, body.radius, blocks_camera) || arena.world.blocked(knees, top, blocks_camera)) {
      field.refuse("stands in an obstacle; move it, or leave out x and z for a random free place");
    }
  }
  const double speed = field["speed"].number_if_given(0, top_speed).value_or(walking_speed);
  return {body, Random(Random(random).bits()), speed};
}

Vec3 read_point(const Field& field) {
  const std::vector<Field> parts = field.items(3, 3);
  return {parts[0].number(), parts[1].number(), parts[2].number()};
}

decltype(Goal::want) read_want(const Field& field) {
  constexpr auto kinds = std::to_array<std::string_view>({"visibility", "size", "angle", "position", "region"});
  const std::string_view kind = kinds[field["kind"].choice(kinds)];
  if (kind == "angle") {
    field.allow({"kind", "subject", "weight", "bearing", "elevation"});
    if (!field["bearing"].given() && !field["elevation"].given()) field.refuse("needs a bearing or an elevation");
    return Vantage{field["bearing"].number_if_given(), field["elevation"].number_if_given()};
  }
  if (kind == "position") {
    field.allow({"kind", "subject", "weight", "x", "y"});
    if (!field["x"].given() && !field["y"].given()) field.refuse("needs an x or a y");
    return ScreenPosition{field["x"].number_if_given(), field["y"].number_if_given()};
  }
  if (kind == "region") {
    field.allow({"kind", "weight", "min", "max"});
    return Region{{read_point(field["min"]), read_point(field["max"])}};
  }
  field.allow({"kind", "subject", "weight", "share"});
  if (kind == "size") return Size{field["share"].number()};
  return Visibility{field["share"].number_if_given().value_or(1)};
}

Viewpoint read_camera(const Field& field, const Bounds& bounds) {
  const auto [min, max] = box_of(bounds);
  const std::vector<Field> parts = field.items(5, 5);
  return {{parts[0].number(min.x, max.x), parts[1].number(min.y, max.y), parts[2].number(min.z, max.z)},
          {wrap_angle(to_radians(parts[3].number())), to_radians(parts[4].number(-90, 90))}};
}

json pick_scene(Arenas arenas, Sandbox& sandbox, const Field& request) {
  request.allow({"op", "name"});
  sandbox = {.arena = &arenas[request["name"].choice(arena_names)]};
  return state_of(sandbox);
}

json pick_problem(Arenas arenas, Sandbox& sandbox, const Field& request) {
  request.allow({"op", "name", "seed", "run"});
  const std::vector<TrackingProblem> named = tracking_problems(std::array{request["name"].word()});
  if (named.size() != 1) request["name"].refuse("must be one problem, such as house-size-2");
  const TrackingProblem& problem = named.front();
  const Arena& arena = *std::ranges::find(arenas, problem.arena, &Arena::name);
  const int run = static_cast<int>(request["run"].whole_or(0, std::numeric_limits<int>::max()));
  sandbox = {&arena, wanderers(arena, problem.shot.subject_count, seed_of(request), run), problem.shot};
  return state_of(sandbox);
}

json place_subjects(Arenas, Sandbox& sandbox, const Field& request) {
  request.allow({"op", "subjects", "seed"});
  const Arena& arena = arena_of(sandbox);
  std::vector<Wanderer> subjects;
  for (const Field& field : request["subjects"].items(1, Shot::max_subjects)) {
    subjects.push_back(read_subject(field, arena, Random(seed_of(request), subjects.size())));
  }
  if (subjects.size() < sandbox.subjects.size()) sandbox.shot.goal_count = 0;
  sandbox.shot.subject_count = static_cast<int>(subjects.size());
  sandbox.subjects = std::move(subjects);
  return state_of(sandbox);
}

json set_goals(Arenas, Sandbox& sandbox, const Field& request) {
  request.allow({"op", "goals"});
  if (sandbox.subjects.empty()) throw InputError(R"(there are no subjects yet; send the op "subjects" first)");
  Shot& shot = sandbox.shot;
  shot.goal_count = 0;
  for (const Field& field : request["goals"].items(1, Shot::max_goals)) {
    shot.goals[shot.goal_count++] = {read_want(field),
                                     static_cast<int>(field["subject"].whole_or(0, sandbox.subjects.size() - 1)),
                                     field["weight"].number_if_given(least_weight).value_or(1)};
    if (const Status status = check(shot); !status) field.refuse(fmt::format("is refused: {}", status.message));
  }
  return state_of(sandbox);
}

json step(Arenas, Sandbox& sandbox, const Field& request) {
  request.allow({"op", "frames"});
  const Arena& arena = arena_of(sandbox);
  for (std::uint64_t left = request["frames"].whole_or(1, most_frames); left > 0; --left, ++sandbox.frames) {
    for (Wanderer& subject : sandbox.subjects) subject.advance(arena, 1 / tracking_fps);
  }
  return state_of(sandbox);
}

json evaluate(Arenas, Sandbox& sandbox, const Field& request) {
  request.allow({"op", "camera", "cameras"});
  const Arena& arena = arena_of(sandbox);
  if (sandbox.shot.goal_count == 0) throw InputError(R"(there are no goals yet; send the op "goals" first)");
  if (request["camera"].given() == request["cameras"].given()) request.refuse("needs either camera or cameras");

  const Cast cast = cast_of(sandbox.subjects);
  Probe probe(arena.world, std::numeric_limits<int>::max());
  Problem problem(sandbox.shot, cast, probe, arena.bounds, most_cameras);
  const auto score = [&](const Field& camera) {
    ++sandbox.evaluations;
    return problem.evaluate(read_camera(camera, arena.bounds));
  };
  json reply;
  if (request["camera"].given()) {
    const Problem::Evaluation evaluation = score(request["camera"]);
    reply["fitness"] = evaluation.fitness;
    for (int i = 0; i < problem.terms().size(); ++i) reply["scores"].push_back(evaluation.scores[i]);
  } else {
    for (const Field& camera : request["cameras"].items(1, most_cameras)) {
      reply["fitness"].push_back(score(camera).fitness);
    }
  }
  reply["evaluations"] = sandbox.evaluations;
  return reply;
}

json perform(Arenas arenas, Sandbox& sandbox, const Field& request) {
  constexpr auto names = std::to_array<std::string_view>({"scene", "problem", "subjects", "goals", "step", "evaluate"});
  constexpr std::array ops{pick_scene, pick_problem, place_subjects, set_goals, step, evaluate};
  static_assert(names.size() == ops.size());
  return ops[request["op"].choice(names)](arenas, sandbox, request);
}

}  // namespace

std::vector<Arena> sandbox_arenas() {
  std::vector<Arena> arenas(arena_names.size());
  std::ranges::transform(arena_names, arenas.begin(), make_arena);
  return arenas;
}

std::string answer(Arenas arenas, Sandbox& sandbox, std::string_view line) {
  json reply;
  try {
    if (line.size() > longest_request) {
      throw InputError(fmt::format("the line is longer than {} bytes; send smaller batches", longest_request));
    }
    const json request = parse_request(line);
    Sandbox changed = sandbox;
    reply = perform(arenas, changed, Field(request));
    sandbox = std::move(changed);
  } catch (const InputError& error) {
    reply = {{"error", error.what()}};
  }
  // A message may quote a key that was cut short in the middle of a character.
  return reply.dump(-1, ' ', true, json::error_handler_t::replace);
}

}  // namespace auteur
