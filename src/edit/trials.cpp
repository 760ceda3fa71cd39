#include "edit/trials.hpp"

#include <numeric>

#include "edit/ball_game.hpp"
#include "edit/fair_copy.hpp"
#include "edit/set_ups.hpp"
#include "geometry/spelling.hpp"
#include "stage/take_player.hpp"

namespace auteur {
namespace {

constexpr double least_seen = 0.7;
// An actor is only foreground if it is this large on screen, and faces the camera less than this cosine.
constexpr double foreground_size = 1.2, turned_away = -0.2;
constexpr double least_room = 0.11;  // m round a camera on a person: a little under what the guard keeps clear.

}  // namespace

void finish(const Task& task, const Level& level) {
  while (!task(level)) {
  }
}

FrameSpan frames_of(const Production& production, double from, double to) {
  return {production.frames_in(from), std::max(production.frames_in(to), production.frames_in(from) + 1)};
}

bool Trial::is_sound() const { return is_safe && seen >= least_seen; }

Trials::Trials(const Production& production, const Crew& crew, double from, double to)
    : production_(production),
      crew_(crew),
      from_(from),
      to_(to),
      reel_(production, frames_of(production, from, to)),
      level_(crew.level(from, to)) {}

std::string Trials::film_sentence(SetUp& set_up) const {
  const Take& take = production_.take;
  Sentence sentence;
  Casting casting;
  if (std::string error; !parse_sentence(set_up.sentence, sentence, error) ||
                         !cast_by_name(sentence, TakePlayer(take).stage(), casting, error))
    return error;
  set_up.keys.clear(), set_up.subjects.clear();
  for (const Role& role : casting) set_up.subjects.push_back(take.actors()[role.actor.index]);
  std::vector<Rush> rushes;
  const Call call{0, &sentence, casting_of(set_up, take)};
  finish(film_calls(reel_, {set_up, reel_.steps, production_.style.motion.settle_time, {call}}, rushes), *level_);
  set_up.keys = keys_between(rushes.at(0).set_up.keys, from_, to_);
  return "";
}

// A camera that cuts is given in parts, and a shot must lie within one of them.
std::string Trials::take_keys(SetUp& set_up) const {
  std::string names;
  bool is_known = false;
  const double frame = production_.time_of(1), slack = reel_.interval + frame;
  const double first = std::max(from_, production_.take.start()), last = std::min(to_, production_.take.duration());
  const std::vector<SetUp>& cameras = production_.request.cameras;
  const bool is_exact = std::ranges::count(cameras, set_up.name, &SetUp::name) > 0;
  for (const SetUp& camera : cameras) {
    if (&camera == cameras.data() || camera.name != (&camera)[-1].name)
      names += (names.empty() ? "" : ", ") + camera.name;
    if (is_exact ? camera.name != set_up.name : lower_case(camera.name) != lower_case(set_up.name)) continue;
    is_known = true;
    const bool is_still = camera.keys.size() == 1 && std::ranges::count(cameras, camera.name, &SetUp::name) == 1;
    if (!is_still && (camera.keys.front().time > first + slack || camera.keys.back().time < last - slack)) continue;
    set_up.name = camera.name;
    set_up.keys = keys_between(camera.keys, from_, to_);
    return "";
  }
  if (is_known) return "the camera \"" + set_up.name + "\" jumps or stops during the shot";
  return "the scene has no camera named \"" + set_up.name + "\"" +
         (names.empty() ? "; it has none" : "; it has " + names);
}

std::string Trials::fit(SetUp& set_up) const {
  if (set_up.is_scene_camera) return take_keys(set_up);
  if (set_up.gantry) {
    const std::size_t ball = production_.take.find(set_up.subjects[0]).value();
    if (production_.take.kind(ball) != BodyKind::ball)
      return "a gantry follows a ball, and " + set_up.subjects[0] + " is not one";
    set_up.keys =
        cover_play(production_, ball, pitch_of(production_.take, ball), to_glm(*set_up.gantry), from_, to_).keys;
  } else if (set_up.mount) {
    set_up.mount->start = std::min(set_up.mount->start, from_), set_up.mount->end = std::max(set_up.mount->end, to_);
  } else if (!set_up.sentence.empty()) {
    return film_sentence(set_up);
  } else {  // A path that is too short comes to rest at its ends.
    std::vector<CameraKey>& keys = set_up.keys;
    if (keys.front().time > from_ + reel_.interval)
      keys.insert(keys.begin(), {from_, keys.front().pose, keys.front().fov_y});
    if (keys.back().time < to_ - reel_.interval) keys.push_back({to_, keys.back().pose, keys.back().fov_y});
  }
  return "";
}

std::function<CameraKey(double)> Trials::camera_of(const SetUp& set_up, const Style& style) const {
  if (!set_up.keys.empty()) return [&set_up](double time) { return key_at(set_up.keys, time); };
  return [camera = operator_for(set_up, production_.take, style)](double time) { return key_of(camera, time); };
}

Trial Trials::view(const SetUp& set_up) const {
  Trial trial{set_up};
  if (set_up.keys.empty() && !set_up.mount) return trial;
  const Take& take = production_.take;
  const auto camera = camera_of(set_up, production_.style);
  Rush rush{set_up.keys.empty() ? Rush::Kind::mount : Rush::Kind::behaviour, set_up, {0}};
  view_rush(reel_, *level_, reel_.steps, camera, rush);
  trial.middle = camera(middle());
  trial.first = rush.edges.front(), trial.last = rush.edges.back();
  trial.cost = std::accumulate(rush.offer.costs.begin(), rush.offer.costs.end(), 0.0) / (reel_.steps * reel_.interval);

  const Casting casting = casting_of(set_up, take);
  const double room = least_room * std::min(take.scale(casting[0].actor.index), 1.0);
  std::vector<int> lost(casting.size());
  int unseen = 0;
  for (int step = 0; step < reel_.steps; ++step) {
    const Instant& instant = reel_.instants[step];
    const World& world = level_->at(reel_.time_of(step));
    const CameraKey key = camera(reel_.time_of(step));
    const Picture picture({key.pose, Lens{key.fov_y, production_.style.lens.aspect}}, instant.actors, &world);
    bool is_seen = instant.actors.empty();
    for (const Role& role : casting) {
      const int index = instant.find(role.actor.index);
      if (index >= 0 && !picture.holds(index)) ++lost[role.name];
      if (index >= 0 && (role.name == 0 || !set_up.mount)) is_seen = is_seen || picture.shows(index);
    }
    unseen += is_seen ? 0 : 1;
    trial.is_safe = trial.is_safe && is_way_clear(world, rush.eyes[step], rush.eyes[step + 1], room);
  }
  trial.seen = 1 - static_cast<double>(unseen) / reel_.steps;
  trial.held = 1 - static_cast<double>(std::ranges::max(lost)) / reel_.steps;
  return trial;
}

const std::vector<SetUp>& Trials::scouted() {
  if (scouted_) return *scouted_;
  const Stretch stretch{reel_.frames, reel_.frames};
  Dailies dailies(production_, stretch, reel_.frames, {}, true);
  std::vector<Task> tasks = dailies.tasks();
  crew_.run(tasks, *level_);
  scouted_.emplace();
  for (const Rush* rush : dailies.rushes()) {
    const Offer& offer = rush->offer;
    if (rush->edges.empty() || offer.first > 0 || offer.end() < reel_.steps ||
        std::ranges::max(offer.costs) >= forbidden * reel_.interval)
      continue;
    make_fair(scouted_->emplace_back(dailies.shot_of(*rush, {0, 0, reel_.steps}).set_up), production_);
  }
  return *scouted_;
}

// A shot over a shoulder is about the face beyond it, even if that is not one of its subjects.
std::optional<std::string> Trials::featured(const CameraKey& key, const std::vector<std::string>& subjects,
                                            double aspect) const {
  const Take& take = production_.take;
  const Instant& instant = reel_.instants[reel_.steps / 2];
  const Picture picture({key.pose, Lens{key.fov_y, aspect}}, instant.actors, &level_->at(middle()));
  std::vector<int> shown;
  shown.reserve(subjects.size() + picture.largest().size());
  for (const std::string& name : subjects) shown.push_back(instant.find(take.find(name).value()));
  shown.insert(shown.end(), picture.largest().begin(), picture.largest().end());
  std::erase_if(shown, [&](int index) { return index < 0 || !picture.shows(index); });
  if (shown.empty()) return std::nullopt;
  const auto facing = std::ranges::find_if(shown, [&](int index) { return picture.face_of(index) > turned_away; });
  const bool is_back = facing != shown.end() && picture.size_of(shown[0]) > foreground_size;
  return take.actors()[instant.actors[is_back ? *facing : shown[0]].actor];
}

std::optional<double> Trials::size_at_middle(const CameraKey& key, const std::string& actor) const {
  const Instant& instant = reel_.instants[reel_.steps / 2];
  const Picture picture({key.pose, Lens{key.fov_y, production_.style.lens.aspect}}, instant.actors,
                        &level_->at(middle()));
  const int index = instant.find(production_.take.find(actor).value());
  return index >= 0 && picture.shows(index) ? std::optional(picture.size_of(index)) : std::nullopt;
}

double Trials::reach(const SetUp& set_up, double aspect) const {
  Style style = production_.style;
  style.lens.aspect = aspect;
  const auto camera = camera_of(set_up, style);
  double farthest = 0;
  for (int step = 0; step < reel_.steps; ++step) {
    const CameraKey key = camera(reel_.time_of(step));
    const Picture picture({key.pose, Lens{key.fov_y, aspect}}, reel_.instants[step].actors);
    for (const Role& role : casting_of(set_up, production_.take)) {
      if (const int index = reel_.instants[step].find(role.actor.index); index >= 0 && picture.holds(index))
        farthest = std::max(farthest, std::abs(picture.place_of(index).x));
    }
  }
  return farthest;
}

}  // namespace auteur
