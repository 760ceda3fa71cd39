// What a film's glTF file carries in the extension AUTEUR_film.
#include <gmock/gmock.h>

#include "files/animated_sample.hpp"
#include "files/gltf/document.hpp"
#include "jobs/film/film.hpp"

namespace auteur {
namespace {

using nlohmann::json;
using testing::HasSubstr;

class CarriedFiles : public testing::Test, public AnimatedSample {
 protected:
  CarriedFiles() {
    ground = floor();
    animate("walk", person("ann"), "translation", {0, 2}, {0, 1, 0, 0, 1, 1});
    options.settings.fps = 10;
    options.settings.budget = 96;
    options.report = folder / "film.json";
    options.outputs = {folder / "film.glb"};
  }

  /// Films the scene, and returns the extension.
  json filmed() {
    if (options.scene.empty()) options.scene = save();
    film(options);
    return gltf::Document(options.outputs[0]).root().at("extensions").at("AUTEUR_film");
  }

  [[nodiscard]] std::string text_in(const json& index) const {
    const gltf::Document film(options.outputs[0]);
    const json& view = film.root().at("bufferViews").at(index.get<std::size_t>());
    const auto bytes = film.bytes(0, view.at("byteOffset"), view.at("byteLength"));
    return {bytes.begin(), bytes.end()};
  }

  int ground = 0;
  FilmOptions options;
};

TEST_F(CarriedFiles, AreAReplaysReportEditTakeAndEventsAndAreTheSameBytesEachTime) {
  options.events = folder / "events.csv";
  folder.write("events.csv", "start,end,action,subject\n0.5,1,wave,ann\n");
  options.outputs.push_back(folder / "film.edit");
  options.settings.seed = 18'446'744'073'709'551'615U;
  options.size = "300x200";
  options.subject = "ann", options.director = "replay";
  const json carried = filmed();
  json report = json::parse(folder.read("film.json"));
  report.erase("update_us");
  EXPECT_EQ(carried.at("version"), 1);
  EXPECT_EQ(json::parse(text_in(carried.at("report"))), report);
  EXPECT_EQ(text_in(carried.at("edit")), folder.read("film.edit"));
  const json& inputs = carried.at("inputs");
  EXPECT_THAT(text_in(inputs.at("take")), HasSubstr("\n2,ann,"));
  EXPECT_THAT(text_in(inputs.at("events")), HasSubstr("\n0.5,1,wave,ann,"));
  EXPECT_EQ(inputs.at("seed"), "18446744073709551615");
  EXPECT_EQ(inputs.at("aspect"), 1.5);
  EXPECT_EQ(inputs.at("subject"), "ann");

  const std::string first = folder.read("film.glb");
  filmed();
  EXPECT_TRUE(folder.read("film.glb") == first);
}

TEST_F(CarriedFiles, HaveOnlyTheLinesThatTheFilmHas) {
  options.events = folder / "lines.srt";
  folder.write("lines.srt",
               "1\n00:00:00,100 --> 00:00:00,800\nANN: Hello.\n\n2\n00:00:01,500 --> 00:00:01,900\nANN: A secret.\n");
  options.to = 1;
  EXPECT_EQ(filmed().at("lines"), json::parse(R"([{"start": 0.1, "end": 0.8, "text": "ANN: Hello."}])"));
}

TEST_F(CarriedFiles, ListWhatTheCamerasMetAndNeitherActorsNorWhatWasIgnored) {
  node({{"name", "bush"}, {"mesh", box({5, 0, 5}, {6, 1, 6})}});
  const int door = node({{"name", "door"}, {"mesh", box({9, 0, 0}, {10, 9, 9})}});
  animate("slide", door, "translation", {0, 2}, {0, 0, 0, 1, 0, 0});
  const int lens = append("cameras", {{"type", "perspective"}, {"perspective", {{"yfov", 0.8}, {"znear", 0.1}}}});
  node({{"name", "Tripod"}, {"camera", lens}, {"translation", {0, 1.5, 5}}});
  options.scene_options.ignore = {"bush"};
  const json inputs = filmed().at("inputs");
  EXPECT_EQ(inputs.at("level"), (json{{{"node", ground}, {"primitive", 0}, {"mask", 3}},
                                      {{"node", door}, {"primitive", 0}, {"mask", 3}, {"moves", true}}}));
  EXPECT_EQ(inputs.at("cameras").at(0).at("name"), "Tripod");
  EXPECT_EQ(std::ranges::count(text_in(inputs.at("cameras").at(0).at("track")), '\n'), 3) << "it stands still";
}

TEST_F(CarriedFiles, IncludeTheFloorThatWasLaidUnderActorsWithNoLevel) {
  options.scene_options.ignore = {"floor"};
  const json inputs = filmed().at("inputs");
  EXPECT_EQ(inputs.at("level"), json::array());
  EXPECT_EQ(gltf::Document(options.outputs[0]).root().at("meshes").at(inputs.at("floor").get<std::size_t>()).at("name"),
            "floor");
}

TEST_F(CarriedFiles, AreNotPassedOnByAFilmThatServesAsAScene) {
  EXPECT_TRUE(filmed().contains("edit"));
  options.scene = folder / "film.glb";
  options.outputs = {folder / "again.gltf"};
  options.director = "follow", options.subject = "ann";
  const json carried = filmed();
  EXPECT_FALSE(carried.contains("edit") || carried.contains("inputs"));
  EXPECT_FALSE(json::parse(text_in(carried.at("report"))).at("shots").at(0).contains("why"));
}

}  // namespace
}  // namespace auteur
