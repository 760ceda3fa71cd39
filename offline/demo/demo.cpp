#include "demo/demo.hpp"

#include <system_error>

#include "demo/follow.hpp"
#include "demo/hints.hpp"
#include "demo/live.hpp"
#include "demo/replay.hpp"
#include "demo/revision.hpp"
#include "demo/shots.hpp"
#include "demo/vehicles.hpp"
#include "files/error.hpp"
#include "files/output.hpp"
#include "preview/contact_sheet.hpp"
#include "preview/video.hpp"

namespace auteur {
namespace {

struct Demo {
  const char* name;  ///< Begins the names of its files.
  Comparison (*film)(std::ostream& figures);
};

constexpr std::array demos{Demo{"follow", film_follow_demo}, Demo{"hints", film_hints_demo}};

}  // namespace

void run_demos(const std::filesystem::path& folder, std::ostream& out) {
  require_ffmpeg();
  std::error_code error;
  create_directories(folder, error);
  if (error) throw InputError(folder, "cannot make this folder (" + error.message() + "); choose another with -o");

  for (const Demo& demo : demos) {
    const std::string stem = (folder / demo.name).string();
    const ComparisonFiles targets{stem + ".mp4", stem + "-sheet.png", stem + "-still.png"};
    Outputs outputs;
    const ComparisonFiles drafts{outputs.add(targets.video), outputs.add(targets.sheet), outputs.add(targets.still)};
    const Comparison comparison = demo.film(out);
    out << std::flush;
    write_comparison(comparison, drafts);
    outputs.commit();
    out << "\nVideo          " << targets.video.string() << "\nContact sheet  " << targets.sheet.string()
        << "\nStill          " << targets.still.string() << " (where the cameras differ most)\n";
  }

  const std::filesystem::path sheet = folder / "shots.png";
  Outputs outputs;
  write_png(outputs.add(sheet), sentence_sheet());
  const std::filesystem::path quarrel = folder / "live.mp4", quarrel_sheet = folder / "live-sheet.png";
  film_live_demo(outputs.add(quarrel), outputs.add(quarrel_sheet));
  const std::filesystem::path edit = folder / "quarrel.edit", edit_sheet = folder / "quarrel-sheet.png";
  film_revision_demo(outputs.add(edit), outputs.add(edit_sheet));
  const std::filesystem::path chase = folder / "replay.mp4", chase_sheet = folder / "replay-sheet.png",
                              timeline = folder / "replay-timeline.png";
  film_replay_demo(outputs.add(chase), outputs.add(chase_sheet), outputs.add(timeline));
  const std::filesystem::path drive = folder / "drive.mp4", drive_sheet = folder / "drive-sheet.png";
  film_outing(demo_drive(), "vehicle", outputs.add(drive), outputs.add(drive_sheet));
  const std::filesystem::path flight = folder / "flight.mp4", flight_sheet = folder / "flight-sheet.png";
  film_outing(demo_flight(), "flight", outputs.add(flight), outputs.add(flight_sheet));
  outputs.commit();
  out << "Sentences      " << sheet.string() << "\nA quarrel      " << quarrel.string()
      << " (cut live)\nIts shots      " << quarrel_sheet.string() << "\nIts build-up   " << edit_sheet.string()
      << " (cut, and revised by two notes)\nIts edit       " << edit.string() << "\nA chase        " << chase.string()
      << " (a replay)\nIts shots      " << chase_sheet.string() << "\nIts timeline   " << timeline.string()
      << "\nA drive        " << drive.string() << "\nIts sheet      " << drive_sheet.string() << "\nA flight       "
      << flight.string() << "\nIts sheet      " << flight_sheet.string() << '\n';
}

}  // namespace auteur
