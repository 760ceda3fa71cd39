#include "flags.hpp"

#include "lab/solvers/lab_solvers.hpp"

namespace auteur {

void give_examples(CLI::App& command, const std::vector<std::string>& lines, const std::string& remark) {
  std::string text = (remark.empty() ? "" : remark + "\n\n") + "Examples:";
  for (const std::string& line : lines) text += "\n  " + line;
  command.footer(text);
}

CLI::Validator offered(std::span<const std::string_view> choices) {
  std::string list;
  for (const std::string_view choice : choices) list.append(list.empty() ? "{" : ",").append(choice);
  return CLI::Validator(list + "}");
}

void Flags::solvers(std::vector<std::string>& names, const char* help) const {
  (*this)("--solvers", "NAME,...", names, help)->delimiter(',')->check(offered(lab_solver_names()));
}

void Flags::reading(SceneOptions& scene, Conventions& tables) const {
  const auto add = [&](const char* flag, const char* value_name, auto& value, const char* help) {
    return (*this)(flag, value_name, value, help)->group("Reading files");
  };
  const auto add_choice = [&](const char* flag, const std::vector<std::string>& words, const char* help, auto choose) {
    const auto take = [words, choose](const std::string& word) {
      choose(std::ranges::find(words, word) - words.begin());
    };
    command.add_option_function<std::string>(flag, take, help)
        ->transform(CLI::IsMember(words, CLI::ignore_case))
        ->type_name("NAME")
        ->group("Reading files");
  };
  add("--ignore", "PATTERN", scene.ignore, "Leave out the scene's nodes of this name, with * and ?; repeatable");
  add("--scale", "N", scene.scale, "Metres in a unit of the scene: 0.01 for centimetres");
  add_choice("--up", {"y", "z"}, "The scene's up axis", [&scene](auto index) { scene.z_up = index == 1; });
  add("--actor", "NAME[=KIND]", scene.actors, "A node of the scene to film as an actor, and its kind; repeatable");
  add("--animation", "NAME", scene.animations, "An animation of the scene to play; repeatable");
  command.add_flag("--allow-outside", scene.allow_outside, "Let the scene refer to files outside its own folder")
      ->group("Reading files");
  add_choice("--axes", {"gltf", "unity", "unreal", "godot", "blender"}, "Whose axes and units the tables are in",
             [&tables](auto index) { tables.axes = static_cast<AxesOf>(index); });
  add("--table-fps", "N", tables.frame_rate, "Frames a second, for tables that count frames");
  encoding(tables.encoding);
  columns(tables);
}

}  // namespace auteur
