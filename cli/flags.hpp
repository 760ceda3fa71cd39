// The flags that several subcommands share.
#pragma once
#include <CLI/CLI.hpp>
#include <span>

#include "jobs/options.hpp"

namespace auteur {

/// Ends the command's help with these command lines. A subcommand that is added later would inherit them.
void give_examples(CLI::App& command, const std::vector<std::string>& lines, const std::string& remark = "");

/// Names the choices in the help and for completion. The job itself refuses others, with a message of its own.
CLI::Validator offered(std::span<const std::string_view> choices);

struct Flags {
  static constexpr const char* scene_help = "The level, as .glb, .gltf, .obj, .fbx or .bvh";

  /// Adds a flag that takes one value.
  template <class Value>
  CLI::Option* operator()(const char* flag, const char* value_name, Value& value, const char* help) const {
    return command.add_option(flag, value, help)->type_name(value_name)->allow_extra_args(false);
  }

  void stage(JobOptions& options) const {
    (*this)("scene", "FILE", options.scene,
            "The level, as .glb, .gltf, .obj, .fbx or .bvh; or a take, for a plain floor")
        ->required();
    (*this)("--take", "FILE", options.take, "Who was where: CSV with the columns time,actor,x,y,z");
    reading(options.scene_options, options.conventions);
  }

  /// How to read a scene, and tables.
  void reading(SceneOptions& scene, Conventions& tables) const;

  void encoding(std::string& name) const {
    (*this)("--encoding", "NAME", name, "Of tables and subtitles that are not UTF-8, such as windows-1252")
        ->group("Reading files");
  }

  void columns(Conventions& tables) const {
    (*this)("--columns", "OURS=THEIRS,...", tables.columns,
            "Name a table's columns by heading or number, as in x=x_est,z=4")
        ->delimiter(',')
        ->group("Reading files");
  }

  void events_offset(Conventions& tables) const {
    (*this)("--events-offset", "SECONDS", tables.events_offset, "Add this to the times of events or subtitles")
        ->group("Reading files");
  }

  void look(JobOptions& options, std::uint64_t& seed) const {
    (*this)("--style", "FILE", options.style,
            "Lens, motion and framing, as TOML; action, dialogue, vehicle and flight are built in");
    (*this)("--size", "WxH=640x360", options.size, "Pixels of the pictures, and the shape of the frame");
    seeded(seed);
  }

  void runs(int& runs, const char* help) const {
    constexpr int most_runs = 1000;
    (*this)("--runs", "N", runs, help)->capture_default_str()->check(CLI::Range(1, most_runs).description(""));
  }

  void solvers(std::vector<std::string>& names, const char* help) const;

  void seeded(std::uint64_t& seed) const {
    (*this)("--seed", "N", seed, "The same input and seed give the same output")
        ->capture_default_str()
        ->check([](const std::string& text) { return text.starts_with('-') ? "give a whole number, 0 or more" : ""; });
  }

  CLI::App& command;
};

}  // namespace auteur
