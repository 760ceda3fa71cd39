#include "jobs/report.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <numeric>

namespace auteur {
namespace {

// Raised when a key is removed or changes its meaning.
constexpr int report_version = 1;

template <class T>
Spread spread_of(const std::vector<UpdateFigures>& updates, T UpdateFigures::* quantity) {
  std::vector<double> values(updates.size());
  std::ranges::transform(updates, values.begin(), quantity);
  const auto p99 = values.end() - 1 - std::ssize(values) / 100;
  std::ranges::nth_element(values, p99);
  return {std::accumulate(values.begin(), values.end(), 0.0) / values.size(), *p99,
          *std::max_element(p99, values.end())};
}

std::vector<ShotSpan> shots_of(const Run& run, double fps) {
  std::vector<ShotSpan> shots{{run.track[0].time, run.track[0].time}};
  if (!run.explanations.empty()) shots[0].why = run.explanations[0];
  for (std::size_t i = 1; i < run.track.size(); ++i) {
    const double time = run.track[i].time;
    shots.back().end = time < shots.back().end ? shots.back().end + 1 / fps : time;
    if (!run.track[i].cut) {
      ++shots.back().frames;
      continue;
    }
    shots.push_back({time, time, run.updates[i].cut});
    if (const Explanation* why = explanation_at(run.explanations, i)) shots.back().why = *why;
  }
  return shots;
}

const char* name_of(Cut cut) {
  switch (cut) {
    case Cut::new_shot:
      return "new_shot";
    case Cut::teleport:
      return "teleport";
    case Cut::lost:
      return "lost";
    case Cut::safety:
      return "safety";
    case Cut::none:
      break;
  }
  return "none";
}

using Json = nlohmann::ordered_json;

Json to_json(const Explanation& why) {
  Json runners_up = Json::array();
  for (const Explanation::RunnerUp& other : why.runners_up) {
    runners_up.push_back({{"shot", other.shot}, {"motivation", other.motivation}, {"fate", other.fate}});
  }
  return {{"prompt", why.prompt}, {"subject", why.subject},       {"event", why.event},
          {"shot", why.shot},     {"motivation", why.motivation}, {"runners_up", runners_up}};
}

// An editor's cameras were not asked what they saw, so the pictures answer for them.
bool is_edited(const ShotSpan& shot) { return shot.why && (shot.why->prompt == "edit" || shot.why->prompt == "pin"); }

Json to_json(const ShotSpan& shot, const ScreenedShot& screened, const Take& take, double fps) {
  const Clip& clip = screened.clip;
  Json json{{"start", shot.start},
            {"end", shot.end},
            {"frames", shot.frames},
            {"cut", name_of(shot.cause)},
            {"film_start", static_cast<double>(clip.record) / fps},
            {"time_jump", clip.jump},
            {"repeats", clip.repeats},
            {"speed", clip.speed},
            {"slowest", clip.slowest},
            {"label", screened.label},
            {"seen", Json::array()}};
  if (clip.transition != Transition::cut) {
    json["transition"] = clip.transition == Transition::dissolve ? "dissolve" : "fade_in";
    json["transition_time"] = static_cast<double>(clip.transition_length) / fps;
  }
  for (const SeenActor& seen : screened.seen) {
    json["seen"].push_back({{"actor", take.actors()[seen.actor]},
                            {"size", rule_of(seen.size).name},
                            {"height", seen.height},
                            {"time", seen.time}});
  }
  if (shot.why) json["why"] = to_json(*shot.why);
  if (is_edited(shot))
    json["why"]["motivation"] = screened.shown.mean().value_or(screened.subject_in_view.mean().value_or(0));
  return json;
}

std::size_t frames_with_subject(const Report& report, const Screening& screening) {
  const Take& take = screening.player().take();
  auto frame = screening.track().begin();
  std::size_t count = 0;
  for (const ShotSpan& shot : report.shots) {
    const auto actor = shot.why ? take.find(shot.why->subject) : std::nullopt;
    for (std::size_t i = 0; i < shot.frames; ++i, ++frame) count += actor && take.at(*actor, frame->time) ? 1 : 0;
  }
  return count;
}

// The spans of the film's clock in which an event is under way.
Json airings_of(const Event& event, const Screening& screening, double fps) {
  Json spans = Json::array();
  std::ptrdiff_t last_end = -1;
  const Track& track = screening.track();
  for (const ScreenedShot& shot : screening.shots()) {
    const auto frames = std::span(track).subspan(shot.clip.record, shot.clip.length);
    if (event.end < frames.front().time - 1 / fps) continue;
    const auto from = std::ranges::lower_bound(frames, event.start - Take::time_tolerance, {}, &Frame::time);
    if (from == frames.end()) continue;
    const auto to = std::ranges::lower_bound(from, frames.end(), event.end - Take::time_tolerance, {}, &Frame::time);
    const std::ptrdiff_t first = shot.clip.record + (from - frames.begin()), end = first + (to - from);
    if (first != last_end) spans.push_back(Json{{"start", static_cast<double>(first) / fps}});
    spans.back()["end"] = static_cast<double>(last_end = end) / fps;
  }
  return spans;
}

Json events_of(const Screening& screening, double fps) {
  const auto [earliest, latest] = std::ranges::minmax(screening.track(), {}, &Frame::time);
  const Stage& stage = screening.player().stage();
  const std::vector<Event>& events = screening.events();
  std::vector<std::size_t> order(events.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, {}, [&](std::size_t index) { return events[index].start; });
  Json list = Json::array();
  for (const std::size_t index : order) {
    const Event& event = events[index];
    if (event.end < earliest.time || event.start > latest.time) continue;
    list.push_back({{"start", event.start},
                    {"end", event.end},
                    {"event", words_for(event, stage)},
                    {"subject", stage.name(event.subject)},
                    {"importance", event.importance},
                    {"in_film", airings_of(event, screening, fps)}});
    if (const auto shown = screening.shown(index)) list.back()["shown"] = *shown;
  }
  return list;
}

std::string describe_time(const Screening& screening, double fps) {
  const std::vector<FrameTime> times = times_of(screening.track(), fps);
  const auto skips = std::ranges::count_if(times, [](const FrameTime& time) { return time.skipped > 0; });
  const auto repeats = std::ranges::count_if(times, [](const FrameTime& time) { return time.jump < 0; });
  const auto slowed =
      std::ranges::count_if(screening.shots(), [](const ScreenedShot& shot) { return shot.clip.slowest < 1; });
  std::vector<std::string> parts;
  for (const auto& [count, noun] : {std::pair(skips, "skip"), {repeats, "second angle"}, {slowed, "slowed shot"}}) {
    if (count > 0) parts.push_back(fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s"));
  }
  return parts.empty() ? "" : fmt::format("  time     {}\n", fmt::join(parts, ", "));
}

std::string describe_cuts(const std::vector<ShotSpan>& shots) {
  constexpr std::array<std::pair<Cut, const char*>, 4> phrases{{{Cut::new_shot, "for a new shot"},
                                                                {Cut::teleport, "after a teleport or a return"},
                                                                {Cut::lost, "to regain the view"},
                                                                {Cut::safety, "for safety"}}};
  std::vector<std::string> causes;
  for (const auto& [cause, phrase] : phrases) {
    const auto count = std::ranges::count(shots.begin() + 1, shots.end(), cause, &ShotSpan::cause);
    if (count > 0) causes.push_back(fmt::format("{} {}", count, phrase));
  }
  return causes.empty() ? "none" : fmt::to_string(fmt::join(causes, ", "));
}

}  // namespace

Report report_on(const Run& run, const RunSettings& settings) {
  Report report{.settings = settings,
                .frames = run.track.size(),
                .duration = static_cast<double>(run.track.size() - 1) / settings.fps,
                .queries = spread_of(run.updates, &UpdateFigures::queries),
                .microseconds = spread_of(run.updates, &UpdateFigures::microseconds),
                .shots = shots_of(run, settings.fps)};
  for (std::size_t i = 0; i < run.updates.size(); ++i) {
    const UpdateFigures& update = run.updates[i];
    if (update.guard == Guard::deflected) ++report.deflected;
    if (update.guard == Guard::retreated) ++report.retreated;
    if (!update.subject_present) continue;
    ++report.frames_with_subject;
    report.visible += update.visible;
    if (update.guard == Guard::unsafe && report.unsafe++ == 0) report.first_unsafe = run.track[i].time;
  }
  report.visible /= std::max<std::size_t>(report.frames_with_subject, 1);
  return report;
}

std::string to_json(const Report& report, const Screening& screening, bool inferred) {
  const double fps = report.settings.fps;
  Json shots = Json::array();
  for (std::size_t i = 0; i < report.shots.size(); ++i)
    shots.push_back(to_json(report.shots[i], screening.shots().at(i), screening.player().take(), fps));
  const bool edited = is_edited(report.shots.front());
  const Mean subject = screening.subject_in_view();
  const auto [height, emptiness] = screening.median_height_and_emptiness();
  const Spread& time = report.microseconds;
  Json json{{"version", report_version},
            {"fps", report.settings.fps},
            {"budget", report.settings.budget},
            {"seed", report.settings.seed},
            {"duration", report.duration},
            {"frames", report.frames},
            {"frames_with_subject", edited ? frames_with_subject(report, screening) : report.frames_with_subject},
            {"visible", edited ? subject.mean().value_or(0) : report.visible},
            {"median_height", height},
            {"nobody_seen", emptiness},
            {"queries", {{"mean", report.queries.mean}, {"max", static_cast<int>(report.queries.max)}}},
            {"update_us", {{"mean", time.mean}, {"p99", time.p99}, {"max", time.max}}},
            {"guard", {{"deflected", report.deflected}, {"retreated", report.retreated}, {"unsafe", report.unsafe}}},
            {"shots", shots},
            {"events_inferred", inferred},
            {"events", events_of(screening, fps)}};
  if (const auto shown = screening.shown().mean(); shown && !inferred) json["shown"] = *shown;
  return json.dump(2) + '\n';
}

std::string note_lines(const std::vector<std::string>& notes) {
  std::string text;
  for (const std::string& note : notes) text += "Note: " + note + ".\n";
  return text;
}

std::string summary(const Report& report, std::string_view subject) {
  return fmt::format(
      "Filmed {} for {:.1f} s, in {} frame{}.\n"
      "  visible  {:.1f}%, over the {:.1f} s on stage\n"
      "  cuts     {}\n"
      "  a frame  {:.1f} µs (p99 {:.1f}) and {:.0f} queries (at most {:.0f})\n",
      subject, report.duration, report.frames, report.frames == 1 ? "" : "s", 100 * report.visible,
      report.duration * report.frames_with_subject / report.frames, describe_cuts(report.shots),
      report.microseconds.mean, report.microseconds.p99, report.queries.mean, report.queries.max);
}

std::string warnings(const Report& report, std::string_view subject) {
  std::string text;
  if (report.frames_with_subject == 0) {
    text += fmt::format("Warning: {} is in no frame; check the times in the take.\n", subject);
  }
  if (report.unsafe > 0) {
    text += fmt::format(
        "Warning: the camera found no safe place in {} of the frames, first at {:.2f} s; "
        "check that the take and the scene share their units and axes.\n",
        report.unsafe, report.first_unsafe);
  }
  return text;
}

std::string picture_summary(const Report& report, const Screening& screening, bool inferred) {
  std::string text;
  if (const auto shown = screening.shown().mean(); shown && !inferred) {
    text += fmt::format("  shown    what matters most, {:.0f}% of the time\n", 100 * *shown);
  } else if (const auto visible = screening.subject_in_view().mean(); visible && is_edited(report.shots.front())) {
    text += fmt::format("  visible  {:.1f}% of each shot's subject\n", 100 * *visible);
  }
  const auto [height, emptiness] = screening.median_height_and_emptiness();
  text += emptiness == 1 ? "  picture  nobody is ever in clear view\n"
                         : fmt::format(
                               "  picture  the largest actor is {:.0f}% of its height; nobody is in clear view "
                               "{:.0f}% of the time\n",
                               100 * height, 100 * emptiness);
  text += describe_time(screening, report.settings.fps);
  if (inferred) text += fmt::format("  events   {}, inferred from the motion\n", screening.events().size());
  return text;
}

}  // namespace auteur
