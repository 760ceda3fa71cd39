#include "jobs/platform.hpp"

#include <fmt/ostream.h>
#include <fmt/ranges.h>

#include "files/error.hpp"
#include "files/gltf/package.hpp"
#include "files/output.hpp"
#include "files/progress.hpp"
#include "lab/platform_players.hpp"

namespace auteur {
namespace {

namespace fs = std::filesystem;

void write_gaze(std::span<const GazeSample> gaze, std::ostream& out) {
  out << "time,x,y\n";
  for (const auto& [time, at] : gaze)
    fmt::print(out, "{:.6f},{}\n", time, at ? fmt::format("{:.3f},{:.3f}", at->x, at->y) : ",");
}

void write_areas(const AreaLog& areas, std::ostream& out) {
  fmt::print(out, "start,end,area,{}\n", fmt::join(areas.statistics, ","));
  for (const AreaStay& stay : areas.stays)
    fmt::print(out, "{:.6f},{:.6f},{},{}\n", stay.start, stay.end, stay.area, fmt::join(stay.play, ","));
}

void write_kinds(const ObjectKinds& kinds, std::ostream& out) {
  out << "actor,kind,radius\n";
  for (const auto& [actor, object] : kinds)
    fmt::print(out, "{},{},{}\n", actor, object.kind, object.radius ? fmt::to_string(*object.radius) : "");
}

}  // namespace

std::string write_platform_logs(const PlatformOptions& options) {
  const auto write = [&](const fs::path& name, const std::function<void(std::ostream&)>& fill) {
    const fs::path path = options.folder / name;
    std::error_code error;
    create_directories(path.parent_path(), error);
    if (error) throw InputError(path.parent_path(), "cannot make this folder (" + error.message() + "); change -o");
    Outputs outputs;
    write_file(outputs.add(path), fill);
    outputs.commit();
  };
  const PlatformLevel level = platform_level();
  write("level.glb", [&](std::ostream& out) { gltf::Package(level.scene.parts).write(true, out); });
  write("kinds.csv", [&](std::ostream& out) { write_kinds(level.kinds, out); });

  std::string planted = "player,start,end,area,kind,behaviour\n";
  Progress progress("Simulating", options.players);
  for (int index = 0; index < options.players; ++index, progress.advance()) {
    const SimulatedPlayer player = simulate_player(level, options.seed, index);
    const PlaySession& session = player.session;
    const fs::path folder = session.player;
    write(folder / "take.csv", [&](std::ostream& out) { out << session.take.to_csv(); });
    write(folder / "camera.csv", [&](std::ostream& out) { write_track_csv(session.camera, out); });
    write(folder / "gaze.csv", [&](std::ostream& out) { write_gaze(session.gaze, out); });
    write(folder / "areas.csv", [&](std::ostream& out) { write_areas(session.areas, out); });
    for (std::size_t i = 0; i < player.planted.size(); ++i) {
      const AreaStay& stay = session.areas.stays[i];
      planted += fmt::format("{},{:.3f},{:.3f},{},{},{}\n", session.player, stay.start, stay.end, stay.area,
                             player.planted[i].player, player.planted[i].behaviour);
    }
  }
  write("planted.csv", [&](std::ostream& out) { out << planted; });
  const dvec2 screen = PlaySession().screen;
  return fmt::format(
      "Wrote a level of {} areas and the logs of {} simulated player{} to {}. No person played it.\n"
      "For `auteur attention`, give --subject hero, and --screen {}x{} with the gaze.\n",
      level.areas.size(), options.players, options.players == 1 ? "" : "s", options.folder.string(), screen.x,
      screen.y);
}

}  // namespace auteur
