#include "edit/talk.hpp"

#include "edit/set_ups.hpp"
#include "story/conversation.hpp"

namespace auteur {
namespace {

constexpr double opening = 2.8;                         // s for which a scene is shown whole at its start.
constexpr float pause_share = 0.35F;                    // Of a line's importance, in the silence round it.
constexpr double shortest_grouping = 1, handles = 1.5;  // s
constexpr double breather_frame = 2.2;                  // m, which is nearer to a master than to a two-shot.
constexpr int planning_queries = 400;
constexpr double manner_cost = 0.3;  // For a second.

struct SpokenLine {
  const Event* event = nullptr;
  LineTiming timing;
  Inflection inflection;
  double involvement = 0;
  double scene_start = 0, scene_end = 0;
  std::optional<double> wide_at{};
};

std::set<std::size_t> talkers_of(const Production& production) {
  std::set<std::size_t> talkers;
  for (const Event& event : production.events) {
    if (production.beat_of(event).scenery != Scenery::dialogue) continue;
    talkers.insert(event.subject.index);
    for (const ActorId target : event.targets) talkers.insert(target.index);
  }
  return talkers;
}

std::vector<SpokenLine> lines_of(const Production& production) {
  std::vector<SpokenLine> lines;
  double last_wide = 0;
  for (const Event& event : production.plot->events()) {
    const Beat beat = production.beat_of(event);
    if (beat.scenery != Scenery::dialogue) continue;
    const bool opens = lines.empty() || event.start > lines.back().scene_end + longest_silence;
    const double end = std::min(event.end, production.take.duration());
    lines.push_back({&event, LineTiming(event, production.request.seed), inflection_of(beat),
                     beat.manner[by_involvement], opens ? event.start : lines.back().scene_start,
                     opens ? end : std::max(end, lines.back().scene_end)});
    if (opens) last_wide = event.start;
    lines.back().wide_at = breather_in(event.start, end, last_wide);
    last_wide = lines.back().wide_at.value_or(last_wide);
  }
  for (std::size_t i = lines.size(); i-- > 1;) {
    if (lines[i].scene_start == lines[i - 1].scene_start) lines[i - 1].scene_end = lines[i].scene_end;
  }
  return lines;
}

std::optional<Talk> talk_at(const SpokenLine& line, const Instant& instant, double time, const Production& production) {
  const Event& event = *line.event;
  const int speaker = instant.find(event.subject.index);
  if (speaker < 0 || time < line.scene_start - longest_silence || time > line.scene_end + longest_silence)
    return std::nullopt;
  int listener = event.targets.empty() ? looked_at(instant.actors, speaker) : instant.find(event.targets[0].index);
  if (listener == speaker) listener = -1;
  const bool is_wide = line.wide_at && time > *line.wide_at - 0.5 && time < *line.wide_at + breather_length;
  const bool reacts = !is_wide && listener >= 0 && time > event.start && line.timing.favours_listener(time);
  const float concern = production.player && !involves(event, *production.player) ? 0.25F : 1;
  Talk talk{reacts ? listener : speaker, reacts ? speaker : listener, concern * static_cast<float>(event.importance),
            frame_for(tension_after(time - line.scene_start, line.scene_end - line.scene_start, line.involvement)) /
                line.inflection.size,
            line.inflection};
  if (is_wide || !is_settled(instant.actors[talk.on])) talk.frame = breather_frame / line.inflection.size;
  if (time < line.timing.cue() || time > event.end) talk.importance *= pause_share;
  return talk;
}

std::vector<int> group_at(const Instant& instant, const std::set<std::size_t>& talkers,
                          const std::vector<const Event*>& recent) {
  std::vector<Talker> present;
  for (const std::size_t actor : talkers) {
    if (const int index = instant.find(actor); index >= 0)
      present.push_back(
          {index, std::ranges::any_of(recent, [&](const Event* event) { return involves(*event, actor); })});
  }
  const Group group = group_round(instant.actors, present, instant.talk->on, instant.talk->toward);
  return {group.begin(), group.end()};
}

// A cover, and the step at which it is planned. Its actors are that instant's.
struct Order {
  Cover cover;
  int step = 0, first = 0, end = 0;  // The last two are the steps of its grouping.
};

bool stays_as_it_was(const Instant& before, const Instant& now) {
  const auto stays = [&](int was, int is) {
    const ActorState &a = before.actors[was], &b = now.actors[is];
    return a.actor == b.actor && !has_left(a.head, b);
  };
  return now.talk && std::ranges::equal(before.talk->group, now.talk->group, stays);
}

// The master comes first, and then mirrored set-ups for each pair who talk, in each manner.
void order_coverage(const Reel& reel, int first, int end, std::vector<Order>& orders) {
  const Instant& middle = reel.instants[(first + end) / 2];
  orders.push_back({{Cover::Kind::master, middle.talk->group[0]}, (first + end) / 2, first, end});
  std::vector<std::pair<std::tuple<std::size_t, std::size_t, Inflection>, std::vector<int>>> exchanges;
  for (int step = first; step < end; ++step) {
    const Instant& instant = reel.instants[step];
    const Talk& talk = *instant.talk;
    const std::tuple key(instant.actors[talk.on].actor, instant.actors[talk.toward >= 0 ? talk.toward : talk.on].actor,
                         talk.inflection);
    const auto known = std::ranges::find(exchanges, key, &decltype(exchanges)::value_type::first);
    if (std::ranges::count(talk.group, talk.on) > 0)
      (known != exchanges.end() ? *known : exchanges.emplace_back(key, std::vector<int>())).second.push_back(step);
  }
  for (const auto& [key, steps] : exchanges) {
    const int step = steps[steps.size() / 2];
    const Talk& talk = *reel.instants[step].talk;
    for (const Cover::Kind kind : Cover::stages)
      orders.push_back({{kind, talk.on, talk.toward, talk.inflection}, step, first, end});
    if (std::ranges::count(talk.group, talk.toward) > 0)
      orders.push_back({{Cover::Kind::two_shot, talk.on, talk.toward, talk.inflection}, step, first, end});
  }
}

std::vector<Order> orders_for(const Reel& reel) {
  std::vector<Order> orders;
  for (int first = 0, end = 1; first < reel.steps; first = end++) {
    const Instant& instant = reel.instants[first];
    if (!instant.talk || instant.talk->group.empty()) continue;
    while (end < reel.steps && stays_as_it_was(instant, reel.instants[end])) ++end;
    if (end - first >= std::min(reel.steps_in(shortest_grouping), reel.steps)) order_coverage(reel, first, end, orders);
  }
  return orders;
}

Rush film(const Reel& reel, const Level& level, const Order& order, const Tripod& tripod) {
  const Production& production = reel.production;
  const Instant& instant = reel.instants[order.step];
  const Cover& cover = order.cover;
  const int first = std::max(order.first - reel.steps_in(handles), 0),
            end = std::min(order.end + reel.steps_in(handles), reel.steps);
  const auto name_of = [&](int index) { return production.take.actors()[instant.actors[index].actor]; };
  Rush rush{Rush::Kind::coverage, {std::string(cover.name()), {name_of(cover.on)}, tripod.size}, {first}};
  SetUp& set_up = rush.set_up;
  set_up.mount = {.place = tripod.pose.position,
                  .moment = reel.time_of(order.step),
                  .start = reel.time_of(first),
                  .end = reel.time_of(end),
                  .zooms = false};
  set_up.fov_y = tripod.fov_y, set_up.roll = cover.inflection.roll, set_up.handheld = cover.inflection.handheld;
  if (!cover.is_of_a_group()) set_up.screen_x = tripod.screen.x, set_up.screen_y = tripod.screen.y;
  for (const int member : instant.talk->group) {
    const bool is_held =
        cover.kind == Cover::Kind::master || (member == cover.toward && cover.kind <= Cover::Kind::over_the_shoulder);
    if (is_held && member != cover.on) set_up.subjects.push_back(name_of(member));
  }
  const Operator camera = operator_for(set_up, production.take, production.style);
  view_rush(reel, level, end, [&](double time) { return key_of(camera, time); }, rush);
  for (int step = first; step < end; ++step) {
    const std::optional<Talk>& talk = reel.instants[step].talk;
    const bool is_of_another_manner = talk && cover.kind != Cover::Kind::master && talk->inflection != cover.inflection;
    const bool is_struck =
        level.moves() && !is_way_clear(level.at(reel.time_of(step)), rush.eyes[0], rush.eyes[0], 0.2);
    rush.offer.costs[step - first] += static_cast<float>(
        is_struck ? forbidden
                  : reel.interval * (Tripod::flaw_cost * tripod.flaws + (is_of_another_manner ? manner_cost : 0)));
  }
  return rush;
}

}  // namespace

std::pair<std::vector<Event>, std::vector<std::string>> with_entrances(const Production& production) {
  std::vector<Event> events = production.events;
  std::vector<std::string> beats = production.beats;
  beats.resize(events.size());
  for (const Event& walk : comings_and_goings(production.take, talkers_of(production), production.take.start(),
                                              production.take.duration())) {
    const auto place = std::ranges::upper_bound(events, walk.start, {}, &Event::start) - events.begin();
    events.insert(events.begin() + place, walk);
    beats.emplace(beats.begin() + place);
  }
  return {events, beats};
}

void follow_conversations(Reel& reel) {
  const Production& production = reel.production;
  const std::vector<SpokenLine> lines = lines_of(production);
  const std::set<std::size_t> talkers = talkers_of(production);
  std::size_t current = 0;
  for (int step = 0; step <= reel.steps && !lines.empty(); ++step) {
    const double time = reel.time_of(step);
    const auto has_come = [&](const SpokenLine& next) {
      return next.timing.cue() <= time || time > lines[current].scene_end + longest_silence / 2;
    };
    while (current + 1 < lines.size() && has_come(lines[current + 1])) ++current;
    Instant& instant = reel.instants[step];
    instant.talk = talk_at(lines[current], instant, time, production);
    if (!instant.talk) continue;
    instant.talk->group =
        group_at(instant, talkers, production.plot->during(time - 2 * longest_silence, time + opening + 1));
    if (time < production.time_of(production.frames.first) + opening) instant.company = instant.talk->group;
  }
}

Task film_conversations(const Reel& reel, std::vector<Rush>& rushes) {
  return [&reel, &rushes, orders = orders_for(reel), next = std::size_t{0},
          audience = std::optional<dvec3>()](const Level& level) mutable {
    if (next == orders.size()) return true;
    const Order& order = orders[next];
    const Instant& instant = reel.instants[order.step];
    const Production& production = reel.production;
    const Gathering gathering{instant.actors, instant.talk->group, production.style.lens.aspect,
                              production.replay.holds_lens ? std::optional(production.style.lens.fov_y) : std::nullopt,
                              audience};
    const std::optional<Tripod> tripod =
        place_cover(order.cover, gathering, level.at(reel.time_of(order.step)), planning_queries);
    std::optional<Rush> rush = tripod ? std::optional(film(reel, level, order, *tripod)) : std::nullopt;
    if (level.ran_out()) return false;
    if (rush) rushes.push_back(std::move(*rush));
    if (tripod && (order.cover.kind == Cover::Kind::master || !audience)) audience = to_glm(tripod->pose.position);
    return ++next == orders.size();
  };
}

}  // namespace auteur
