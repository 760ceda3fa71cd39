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

std::vector<ShotSpan> shots_of(const Run& run) {
  std::vector<ShotSpan> shots{{run.track[0].time, run.track[0].time}};
  if (!run.explanations.empty()) shots[0].why = run.explanations[0];
  for (std::size_t i = 1; i < run.track.size(); ++i) {
    const double time = run.track[i].time;
    shots.back().end = time;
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
                .shots = shots_of(run)};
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

std::vector<EventSpan> events_during(const Run& run, const std::vector<Event>& events, const Stage& stage) {
  std::vector<EventSpan> spans;
  for (const Event& event : events) {
    if (event.end < run.track.front().time || event.start > run.track.back().time) continue;
    spans.push_back(
        {event.start, event.end, words_for(event, stage), std::string(stage.name(event.subject)), event.importance});
  }
  std::ranges::stable_sort(spans, {}, &EventSpan::start);
  return spans;
}

std::string to_json(const Report& report) {
  Json shots = Json::array();
  for (const ShotSpan& shot : report.shots) {
    shots.push_back({{"start", shot.start}, {"end", shot.end}, {"frames", shot.frames}, {"cut", name_of(shot.cause)}});
    if (shot.why) shots.back()["why"] = to_json(*shot.why);
  }
  Json events = Json::array();
  for (const EventSpan& span : report.events) {
    events.push_back({{"start", span.start},
                      {"end", span.end},
                      {"event", span.event},
                      {"subject", span.subject},
                      {"importance", span.importance}});
  }
  const Spread& time = report.microseconds;
  const Json json{
      {"version", report_version},
      {"fps", report.settings.fps},
      {"budget", report.settings.budget},
      {"seed", report.settings.seed},
      {"duration", report.duration},
      {"frames", report.frames},
      {"frames_with_subject", report.frames_with_subject},
      {"visible", report.visible},
      {"queries", {{"mean", report.queries.mean}, {"max", static_cast<int>(report.queries.max)}}},
      {"update_us", {{"mean", time.mean}, {"p99", time.p99}, {"max", time.max}}},
      {"guard", {{"deflected", report.deflected}, {"retreated", report.retreated}, {"unsafe", report.unsafe}}},
      {"shots", shots},
      {"events", events}};
  return json.dump(2) + '\n';
}

std::string note_lines(const std::vector<std::string>& notes) {
  std::string text;
  for (const std::string& note : notes) text += "Note: " + note + ".\n";
  return text;
}

std::string summary(const Report& report, std::string_view subject) {
  std::string text = fmt::format(
      "Filmed {} for {:.1f} s, in {} frame{}.\n"
      "  visible  {:.1f}%, over the {:.1f} s on stage\n"
      "  cuts     {}\n"
      "  a frame  {:.1f} µs (p99 {:.1f}) and {:.0f} queries (at most {:.0f})\n",
      subject, report.duration, report.frames, report.frames == 1 ? "" : "s", 100 * report.visible,
      report.duration * report.frames_with_subject / report.frames, describe_cuts(report.shots),
      report.microseconds.mean, report.microseconds.p99, report.queries.mean, report.queries.max);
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

}  // namespace auteur
