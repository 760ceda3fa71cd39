// What `auteur inspect` says of a camera's recording, which it plays back to find out.
#include <fmt/format.h>

#include <fstream>
#include <nlohmann/json.hpp>
#include <set>

#include "files/error.hpp"
#include "files/input.hpp"
#include "files/output.hpp"
#include "files/track.hpp"
#include "jobs/inspect/inspect.hpp"
#include "jobs/report.hpp"
#include "record/playback.hpp"
#include "stage/roster.hpp"

namespace auteur {
namespace {

using Json = nlohmann::ordered_json;

constexpr std::array cut_names{"none", "new_shot", "teleport", "lost", "safety"};
constexpr std::array query_names{"none", "blocked", "raycast", "overlaps", "script"};
constexpr std::size_t most_listed = 8;

struct Digest {
  void add(const RecordedUpdate& update) {
    const View& view = update.view;
    const Roster& roster = Roster::of(update.stage);
    track.push_back({update.time, roster.bridge.inner(view.pose), view.lens.fov_y, view.cut != Cut::none});
    for (const Actor& actor : roster.actors) {
      if (actor.present && !actor.name.empty()) actors.insert(actor.name);
    }
    if (view.cut != Cut::none) cuts.emplace_back(update.time, cut_names.at(static_cast<std::size_t>(view.cut)));
    unsafe += view.guard == Guard::unsafe ? 1 : 0;
    queries += view.queries;
    most_queries = std::max(most_queries, view.queries);
  }

  [[nodiscard]] double duration() const { return track.empty() ? 0 : track.back().time; }
  [[nodiscard]] double mean_queries() const { return track.empty() ? 0 : queries / static_cast<double>(track.size()); }

  Track track;
  std::set<std::string> actors;
  std::vector<std::pair<double, const char*>> cuts;
  std::size_t unsafe = 0;
  double queries = 0;
  int most_queries = 0;
};

// Numbers are printed whole, since they may differ in the last bit alone.
std::string in_words(const Vec3& v) { return fmt::format("({}, {}, {})", v.x, v.y, v.z); }

std::string in_words(const Query& query) {
  const std::string from = in_words(query.from), to = in_words(query.to);
  const char* name = query_names.at(static_cast<std::size_t>(query.kind));
  switch (query.kind) {
    case Query::Kind::none:
      break;
    case Query::Kind::blocked:
      return fmt::format("{} from {} to {}, mask {}", name, from, to, query.mask);
    case Query::Kind::raycast:
      return fmt::format("{} from {} along {} for {}, mask {}", name, from, to, query.length, query.mask);
    case Query::Kind::overlaps:
      return fmt::format("{} at {}, radius {}, mask {}", name, from, query.length, query.mask);
    case Query::Kind::script:
      return fmt::format("the {} for actor {} at {} s", name, query.actor, query.time);
  }
  return "no more queries";
}

std::string in_words(const View& view) {
  const Quat& q = view.pose.rotation;
  return fmt::format("a view from {}, turned ({}, {}, {}, {}), fov_y {}, score {}", in_words(view.pose.position), q.x,
                     q.y, q.z, q.w, view.lens.fov_y, view.score);
}

std::pair<std::string, std::string> sides_of(const Divergence& at) {
  return at.query ? std::pair(in_words(at.recorded), in_words(at.asked))
                  : std::pair(in_words(at.recorded_view), in_words(at.view));
}

std::vector<std::string> notes_on(const PlaybackReport& report) {
  std::vector<std::string> notes;
  if (report.cut_off > 0)
    notes.push_back(fmt::format("the last {} bytes are an unfinished update, and were left out", report.cut_off));
  if (report.starts > 1)
    notes.push_back(fmt::format("it holds {} recordings, which were played in turn", report.starts));
  return notes;
}

Json as_json(const PlaybackReport& report, const Digest& digest) {
  Json cuts = Json::array(), difference;
  for (const auto& [time, cause] : digest.cuts) cuts.push_back({{"time", time}, {"cause", cause}});
  if (const auto& at = report.divergence) {
    const auto [recorded, now] = sides_of(*at);
    difference = {{"update", at->update},
                  {"time", at->time},
                  {"query", at->query ? Json(*at->query) : Json()},
                  {"recorded", recorded},
                  {"now", now}};
  }
  return {{"kind", "recording"},
          {"version", report.version},
          {"build", report.build},
          {"same_build", report.build == build_stamp()},
          {"updates", report.updates},
          {"duration", digest.duration()},
          {"actors", digest.actors},
          {"queries", {{"mean", digest.mean_queries()}, {"max", digest.most_queries}}},
          {"cuts", cuts},
          {"unsafe_updates", digest.unsafe},
          {"exact", !report.divergence},
          {"difference", difference},
          {"notes", notes_on(report)}};
}

// A recording comes from someone else's machine, so its names do not reach the terminal as they are.
std::string printable(std::string text) {
  std::ranges::replace_if(text, [](unsigned char c) { return c < ' ' || c == '\x7f'; }, '?');
  return text;
}

std::string as_text(const PlaybackReport& report, const Digest& digest) {
  std::string text =
      fmt::format("A recording of a camera, version {}.\n  made by    Auteur {}\n  updates    {}, over {:.2f} s\n",
                  report.version, printable(report.build), report.updates, digest.duration());
  if (!digest.actors.empty())
    text += "  actors     " + printable(fmt::format("{}", fmt::join(digest.actors, ", "))) + '\n';
  text += fmt::format("  queries    {:.1f} an update, {} at most\n  cuts       {}", digest.mean_queries(),
                      digest.most_queries, digest.cuts.size());
  for (std::size_t i = 0; i < std::min(digest.cuts.size(), most_listed); ++i)
    text += fmt::format("{} {} at {:.2f} s", i == 0 ? ":" : ",", digest.cuts[i].second, digest.cuts[i].first);
  text += fmt::format("{}\n  unsafe     {} updates\n", digest.cuts.size() > most_listed ? ", ..." : "", digest.unsafe);
  if (const auto& at = report.divergence) {
    const auto [recorded, now] = sides_of(*at);
    text += fmt::format(
        "  playback   first differs at update {} ({:.2f} s), in {}\n    recorded   {}\n    now        {}\n    this is  "
        "  Auteur {}\n",
        at->update, at->time, at->query ? fmt::format("query {}", *at->query) : "the view", recorded, now,
        build_stamp());
  } else {
    text += "  playback   exact: every query and every view is the same, byte for byte\n";
  }
  return text + note_lines(notes_on(report));
}

}  // namespace

bool is_recording_file(const std::filesystem::path& path) {
  std::error_code unknown;
  if (!is_regular_file(path, unknown)) return false;
  std::string start(recording_name.size(), '\0');
  std::ifstream(path, std::ios::binary).read(start.data(), static_cast<std::streamsize>(start.size()));
  return is_recording(start) || extension_of(path) == ".auteur";
}

std::string describe_recording(const InspectOptions& options) {
  if (!options.take.empty()) throw InputError(options.file, "a recording holds its own actors; leave out --take");
  if (!options.output.empty() && extension_of(options.output) != ".csv")
    throw InputError(options.output, "a recording's views are written as a camera track; end its name with .csv");
  Outputs outputs({options.file});
  const std::filesystem::path track = options.output.empty() ? options.output : outputs.add(options.output);

  Digest digest;
  PlaybackReport report;
  std::string error;
  if (!play_back(read_file(options.file), [&](const RecordedUpdate& update) { digest.add(update); }, report, error))
    throw InputError(options.file, error);
  if (!track.empty()) write_file(track, [&](std::ostream& out) { write_track_csv(digest.track, out); });
  outputs.commit();
  return options.notation == Notation::json ? printed(as_json(report, digest)) : as_text(report, digest);
}

}  // namespace auteur
