#include "directors/live/conversation.hpp"

#include <utility>

#include "auteur/director.hpp"
#include "directors/live/surroundings.hpp"
#include "geometry/refusal.hpp"
#include "picture/check.hpp"
#include "story/conversation.hpp"

namespace auteur {
namespace {

constexpr double scene_length = 75;  // s. A live director cannot know it, so it takes a usual one.
constexpr double shortest_cover = 1.5, shortest_master = 2.6, longest_walk = 4;  // s
constexpr double threshold = 5;  // m from the group within which someone who is in its sight is entering or leaving.
constexpr double parted = 4;     // m by which talkers have drawn apart when their conversation is over.
constexpr float worth_leaving = 0.3F;  // The priority of an event that breaks a conversation off.
constexpr double acceptable = 0.7;     // The flaws of a set-up that is taken without looking further.
constexpr double speed_window = 0.2;   // s
constexpr int spare_queries = 4;

// The same cover with the stage's indices, which last from one update to the next.
Cover lasting(Cover cover, std::span<const ActorState> actors) {
  if (cover.kind == Cover::Kind::master) return {};
  for (int* index : {&cover.on, &cover.toward}) *index = *index < 0 ? -1 : static_cast<int>(actors[*index].actor);
  return cover;
}

// The first two of the stage's first few actors who stand face to face, or nobody.
Company facing_pair(const Roster& roster, const World& world) {
  Few<ActorState, 16> actors;
  for (std::size_t index = 0; index < roster.actors.size() && !actors.full(); ++index) {
    if (const Actor& actor = roster.actors[index]; actor.present) actors.push({index, actor.body, actor.scale});
  }
  Company pair;
  for (int one = 0; one < actors.size() && pair.empty(); ++one) {
    const int other = looked_at(actors, one);
    if (other < 0 || dot(dvec3(actors[other].facing), actors[one].head - actors[other].head) <= 0 ||
        world.blocked(to_plain(actors[one].head), to_plain(actors[other].head), blocks_view))
      continue;
    for (const int index : {one, other})
      pair.push({static_cast<std::uint32_t>(actors[index].actor), roster.actors[actors[index].actor].generation});
  }
  return pair;
}

// Of two lines at once among the same people, the one that breaks in is heard.
Beat breaking_in(Beat line, const Roster& roster, const ShotLibrary& library) {
  const auto is_later = [&](const Timetable::Entry& entry) {
    return entry.start() > line.start && entry.end >= roster.time;
  };
  roster.story.each_until(roster.time, is_later, [&](EventId id, const Event&) {
    const std::optional<Beat> beat = library.beat_of(roster, id);
    if (beat && beat->scenery == Scenery::dialogue && coherence(beat->actors, line.actors) > 0) line = *beat;
  });
  return line;
}

void explain(std::span<const Reason::RunnerUp> rivals, Reason& why) {
  std::size_t count = 0;
  for (const Reason::RunnerUp& rival : rivals) {
    if (rival.shot != why.shot && count < why.runners_up.size()) why.runners_up.at(count++) = rival;
  }
}

}  // namespace

// Returns false if there is no conversation, or if something else matters more.
bool Conversation::hear(const LiveUpdate& update, const ShotLibrary& library) {
  const Roster& roster = update.roster;
  const std::optional<Beat> next = library.candidate(roster, line_.value_or(Beat{}), {});
  if (line_) {
    const Event* event = roster.story.find(line_->event);
    line_->end = event != nullptr ? event->end : std::min(line_->end, roster.time);
    if (roster.time > line_->end + longest_silence) line_.reset(), talkers_.clear(), marks_.clear(), audience_.reset();
  }
  if (next && next->scenery != Scenery::dialogue) return next->priority < worth_leaving && line_;
  const std::optional<Beat> latest = next ? std::optional(breaking_in(*next, roster, library)) : std::nullopt;
  if (!latest || (line_ && latest->event == line_->event)) return line_.has_value();
  const Event& event = *roster.story.find(latest->event);
  const bool goes_on = line_ && std::ranges::find_first_of(talkers_, latest->actors) != talkers_.end();
  if (goes_on && (roster.time < LineTiming(event, seed_).cue() || latest->start < line_->start)) return true;
  if (!goes_on) scene_start_ = roster.time;
  Company talkers = latest->actors;
  for (const ActorId talker : talkers_) {
    if ((goes_on || !line_) && std::ranges::count(talkers, talker) == 0) talkers.push(talker);
  }
  talkers_ = talkers, line_ = latest;
  return true;
}

Conversation::Scene Conversation::scene_of(const Roster& roster) const {
  Scene scene;
  const auto add = [&](ActorId id) {
    const Actor* actor = on_stage(roster, id);
    if (actor == nullptr || index_in(scene.actors, id.index) >= 0) return;
    const auto feet_at = [&](double time) { return actor->footing_at(time, roster.time).feet; };
    scene.actors.push({id.index, actor->body, actor->scale,
                       (feet_at(roster.time) - feet_at(roster.time - speed_window)) / speed_window});
  };
  std::ranges::for_each(talkers_, add);
  Few<Talker, Shot::max_subjects> talkers;
  for (int index = 0; index < scene.actors.size(); ++index) talkers.push({index});
  scene.group = group_round(scene.actors, talkers, 0, talkers.size() > 1 ? 1 : -1);
  if (on_stage(roster, talkers_[0]) != nullptr) std::ranges::for_each(neighbours_of(roster, talkers_[0]), add);
  return scene;
}

// The set-ups are planned again when someone joins, leaves or moves. A newcomer is owed a master.
void Conversation::note_grouping(const Scene& scene, double now) {
  const auto mark_of = [&](int member) {
    return std::ranges::find(marks_, scene.actors[member].actor, &std::pair<std::size_t, dvec3>::first);
  };
  const auto has_moved = [&](int member) {
    return mark_of(member) == marks_.end() || has_left(mark_of(member)->second, scene.actors[member]);
  };
  if (scene.group.size() == marks_.size() && std::ranges::none_of(scene.group, has_moved)) return;
  if (std::ranges::any_of(scene.group, [&](int member) { return mark_of(member) == marks_.end(); }))
    owes_master_ = true, regrouped_at_ = now;
  planned_.clear(), marks_.clear();
  for (const int member : scene.group) marks_.push({scene.actors[member].actor, scene.actors[member].head});
}

// Someone who walks up to the group, or one of it who walks away, is shown once.
std::optional<Cover> Conversation::arrival_or_departure(const LiveUpdate& update, const Scene& scene) {
  for (int index = 0; index < scene.actors.size(); ++index) {
    const ActorState& walker = scene.actors[index];
    if (is_settled(walker) || !has_face(walker.body)) continue;
    const int host = *std::ranges::min_element(
        scene.group, {}, [&](int member) { return distance(scene.actors[member].head, walker.head); });
    const dvec3 way = scene.actors[host].head - walker.head;
    const bool comes = dot(normalize(dvec3(walker.velocity)), unit_or(way, dvec3(0))) > 0.6;
    const bool belongs = std::ranges::count(talkers_, walker.actor, &ActorId::index) > 0;
    const Cover cover{Cover::Kind::entrance, index, host};
    if (is_showing(cover, scene)) return cover;
    if (walker.actor != last_walker_ && (comes || belongs) && length(way) < threshold * walker.scale &&
        !update.world.blocked(to_plain(walker.head), to_plain(scene.actors[host].head), blocks_view))
      return cover;
  }
  return std::nullopt;
}

// Whether the last line is over, and all who took part but one have since gone away.
bool Conversation::has_broken_up(const Scene& scene, double now) {
  if (!line_ || talkers_.size() < 2) return false;
  const ActorState& stayer = scene.actors[scene.group[0]];
  double nearest = HUGE_VAL;
  for (const ActorId talker : talkers_) {
    if (const int index = index_in(scene.actors, talker.index); index >= 0 && index != scene.group[0])
      nearest = std::min(nearest, distance(scene.actors[index].head, stayer.head));
  }
  if (now <= line_->end) spoken_across_ = nearest;
  return nearest > spoken_across_ + parted * stayer.scale;
}

// The covers that would serve now, the best first.
Few<Cover, 8> Conversation::wishes(const LiveUpdate& update, const Scene& scene, double aired) {
  Few<Cover, 8> covers;
  const double now = update.roster.time;
  const Cover master{Cover::Kind::master, scene.group[0]};
  const std::optional<Cover> walk = arrival_or_departure(update, scene);
  if (walk && !(is_showing(*walk, scene) && aired > longest_walk)) covers.push(*walk);
  if (!line_ || (owes_master_ && now < regrouped_at_ + longest_walk)) covers.push(master);
  if (!line_) return covers;

  int on = index_in(scene.actors, line_->actors[0].index);
  int toward = line_->actors.size() > 1 ? index_in(scene.actors, line_->actors[1].index)
               : on >= 0                ? looked_at(scene.actors, on)
                                        : -1;
  const LineTiming timing({.start = line_->start, .end = line_->end}, seed_);
  const auto is_in_group = [&](int index) { return std::ranges::count(scene.group, index) > 0; };
  if (!is_in_group(on) || (is_in_group(toward) && now > line_->start && timing.favours_listener(now)))
    std::swap(on, toward);
  // A listener who has turned to someone else is seen looking that way.
  if (const int seen = is_in_group(on) && on != 0 ? looked_at(scene.actors, on) : -1; is_in_group(seen)) toward = seen;
  const Cover two_shot{Cover::Kind::two_shot, on, toward, inflection_of(*line_)};
  const std::optional<double> wide_at = breather_in(line_->start, line_->end, wide_until_);
  if (wide_at && within(now - *wide_at, 0, breather_length) && is_in_group(on) && is_in_group(toward))
    covers.push(two_shot), covers.push(master);
  const int stage = Cover::stage_at(tension_after(now - scene_start_, scene_length, line_->manner[by_involvement]));
  for (const int other : {stage, stage == 1 ? 0 : 1, stage == 2 ? 0 : 2}) {
    if (is_in_group(on)) covers.push({Cover::stages.at(other), on, toward, inflection_of(*line_)});
  }
  covers.push(master);
  if (is_in_group(toward)) covers.push({Cover::stages.at(stage), toward, on, inflection_of(*line_)});
  return covers;
}

std::optional<Conversation::Planned> Conversation::plan(const Cover& cover, const Scene& scene,
                                                        const LiveUpdate& update) {
  const Cover key = lasting(cover, scene.actors);
  const Planned* known = std::ranges::find(planned_, key, &Planned::cover);
  if (known != planned_.end()) return *known;
  const int queries = DirectorContext(update.stage, update.camera).queries_left();
  const std::optional<Tripod> tripod =
      place_cover(cover, {scene.actors, scene.group, aspect_, {}, audience_}, update.world, queries - spare_queries);
  if (!tripod) return std::nullopt;
  if (cover.kind == Cover::Kind::master || !audience_) audience_ = to_glm(tripod->pose.position);
  if (cover.kind != Cover::Kind::entrance) planned_.push({key, *tripod});
  return Planned{key, *tripod};
}

bool Conversation::is_showing(const Cover& cover, const Scene& scene) const {
  const Cover key = lasting(cover, scene.actors);
  return on_air_ && (key.kind == Cover::Kind::entrance ? on_air_->cover.kind == key.kind && on_air_->cover.on == key.on
                                                       : on_air_->cover == key);
}

void Conversation::put_on_air(const Planned& planned, const Scene& scene, const Roster& roster, bool opens) {
  const Cover& cover = planned.cover;
  const Tripod& tripod = planned.tripod;
  const bool is_master = cover.kind == Cover::Kind::master;
  const auto id_of = [&](std::size_t index) {
    return ActorId{static_cast<std::uint32_t>(index), roster.actors[index].generation};
  };
  const Prompt prompt = opens                                     ? Prompt::opening
                        : line_ && roster.time < line_->start + 1 ? Prompt::event
                                                                  : Prompt::variety;
  shot_ = {.id = shot_.id + 1,
           .lens = {tripod.fov_y, aspect_},
           .motion = {.handheld = cover.inflection.handheld},
           .roll = cover.inflection.roll};
  shot_.add(
      Subject{id_of(is_master ? scene.actors[scene.group[0]].actor : cover.on), tripod.size > 1 ? chest_level : 0});
  shot_.add(Goal{Visibility{}});
  shot_.add(Goal{Size{allowed_size(tripod.size)}});
  shot_.add(Goal{ScreenPosition{tripod.screen.x, tripod.screen.y}});
  shot_.mount = {.place = roster.bridge.host(tripod.pose.position), .zooms = false};
  if (is_master) shot_.mount->rotation = roster.bridge.host(tripod.pose.rotation);
  shot_.why = {prompt, line_ ? line_->event : EventId{}, shot_.subjects[0].actor, Label(cover.name()),
               static_cast<float>(1 / (1 + tripod.flaws))};
  on_air_ = planned;
  has_changed_sides_ = false;
  owes_master_ = owes_master_ && !is_master;
  if (cover.kind == Cover::Kind::entrance) last_walker_ = cover.on;
}

// A film that opens in silence, on people who face each other, opens on their master and waits for a line.
bool Conversation::awaits_a_line(const LiveUpdate& update, const ShotLibrary& library, std::optional<double> aired) {
  if (line_ || (aired && !(on_air_ && *aired < longest_silence)) || library.candidate(update.roster, {}, {}))
    return false;
  if (!aired) talkers_ = facing_pair(update.roster, update.world);
  return !talkers_.empty();
}

bool Conversation::is_on_air(const Planned& planned) const {
  return on_air_ && on_air_->cover == planned.cover && on_air_->tripod.pose == planned.tripod.pose;
}

CutVerdict Conversation::judge(const Planned& planned, const Scene& scene, const View& view) const {
  Lines lines;
  if (line_ && line_->actors.size() > 1 && index_in(scene.actors, line_->actors[1].index) == 1) lines.add(0, 1);
  return verdict_on({Picture({view.pose, view.lens}, scene.actors), lines},
                    {Picture({planned.tripod.pose, Lens{planned.tripod.fov_y, aspect_}}, scene.actors), lines},
                    Scenery::dialogue);
}

// A walker is followed by a pan. Anything else that is on air has to be where it was last planned.
Conversation::Choice Conversation::choose(const LiveUpdate& update, const Scene& scene, double age, bool is_lost) {
  const bool is_close = on_air_ && !is_lost && std::ranges::count(Cover::stages, on_air_->cover.kind) > 0;
  Choice choice;
  double least_flaws = HUGE_VAL;  // Those of the best so far, with the cost of the cut to it.
  const Few<Cover, 8> covers = wishes(update, scene, age);
  for (const Cover& cover : covers) choice.rivals.push({Label(cover.name())});
  for (const Cover& cover : covers) {
    Reason::Fate& fate = choice.rivals[static_cast<int>(&cover - covers.begin())].fate;
    if (cover.kind == Cover::Kind::entrance && is_showing(cover, scene) && !is_lost) return {on_air_};
    const std::optional<Planned> planned = plan(cover, scene, update);
    if (!planned) fate = Reason::Fate::blocked;
    if (!planned || (is_lost && is_on_air(*planned))) continue;
    if (least_flaws <= planned->tripod.flaws + acceptable / 2) continue;
    const auto [fault, cost] =
        age < HUGE_VAL && !is_on_air(*planned) ? judge(*planned, scene, update.view) : CutVerdict{};
    // A shot that is already so like the wanted one that the cut would jump is as good as it.
    if (fault == Reason::Fate::jump_cut && is_close && on_air_->cover.on == planned->cover.on) return {on_air_};
    choice.is_across |= fault == Reason::Fate::crosses_line;
    fate = fault.value_or(fate);
    const double flaws = planned->tripod.flaws + cost / (Tripod::flaw_cost * shortest_cover);
    if (fault || least_flaws <= flaws + acceptable / 2) continue;
    choice.best = planned, least_flaws = flaws;
    if (flaws < acceptable) break;
  }
  return choice;
}

double Conversation::least_length() const {
  if (!on_air_) return shortest_shot;
  const double usual = on_air_->cover.is_of_a_group() ? shortest_master : shortest_cover;
  return std::max(usual * (line_ ? inflection_of(*line_).pace : 1), shortest_shot);
}

bool Conversation::think(const LiveUpdate& update, const ShotLibrary& library, double aspect,
                         std::optional<double> aired) {
  const Roster& roster = update.roster;
  if (std::exchange(aspect_, aspect) != aspect) planned_.clear();
  if (!hear(update, library) && !awaits_a_line(update, library, aired)) return false;
  const Scene scene = scene_of(roster);
  // A speaker who walks on is followed by the other shots.
  if (scene.group.empty() || has_broken_up(scene, roster.time) ||
      (line_ && scene.group[0] != 0 && within(roster.time, line_->start + longest_walk, line_->end)))
    return false;
  note_grouping(scene, roster.time);

  if (!on_air_ || on_air_->cover.is_of_a_group()) wide_until_ = roster.time;
  const double age = aired.value_or(HUGE_VAL);
  const bool is_lost = on_air_ && (on_stage(roster, shot_.subjects[0].actor) == nullptr ||
                                   (update.view.visible == 0 && age > shortest_shot));
  if (!is_lost && age < least_length()) return on_air_.has_value();

  const auto [best, is_across, rivals] = choose(update, scene, age, is_lost);
  // The audience has met this line from the other side, so the coverage moves over to that one.
  if (is_across && (!best || best->cover.kind == Cover::Kind::master)) {
    audience_ = to_glm(update.view.pose.position);
    planned_.clear();
    if (!is_lost && !std::exchange(has_changed_sides_, true)) return on_air_.has_value();
  }
  if (best && !is_on_air(*best)) {
    put_on_air(*best, scene, roster, !aired);
    explain(rivals, shot_.why);
  }
  return on_air_ && (best || !is_lost);
}

}  // namespace auteur
