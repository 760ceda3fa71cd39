#include "jobs/film/area_log_director.hpp"

#include <gmock/gmock.h>

#include "auteur/follow.hpp"
#include "auteur/mesh_world.hpp"
#include "files/scratch.hpp"
#include "lab/routes.hpp"
#include "support/collection_model.hpp"

namespace auteur {
namespace {

using testing::HasSubstr;

TEST(AreaLogDirector, ForeseesEachStayFromTheLogOfThoseBefore) {
  const Scratch folder;
  FilmOptions options;
  const Take take = take_of(standing({}), 14, 10);
  const auto summary = [&] {
    TakePlayer player(take);
    AreaLogDirector director(std::make_unique<FollowDirector>(player.id(0)), options, player);
    run_director(MeshWorld(), player, director, {.fps = 10});
    return director.summary();
  };
  EXPECT_THAT(refusal_of(summary), HasSubstr("--model"));
  options.model = folder.write("model.toml", collection_text);
  EXPECT_THAT(refusal_of(summary), HasSubstr("--areas"));
  options.areas = folder.write("areas.csv", "start,end,area,falls\n0,4,collection,9\n");
  EXPECT_THAT(refusal_of(summary), HasSubstr("needs the statistic jumps"));
  folder.write("areas.csv", "start,end,area,jumps\n0,4,cave,9\n");
  EXPECT_THAT(refusal_of(summary), HasSubstr("knows none of these areas"));
  folder.write("areas.csv", "start,end,area,jumps\n0,4,collection,9\n4,8,collection,1\n9,13,collection,9\n");
  EXPECT_EQ(summary(), "Stays in collection: 1 neutral, 1 fast, 1 slow.\n");
  options.strength = 2;
  EXPECT_THAT(refusal_of(summary), HasSubstr("--strength is 2"));
  folder.write("model.toml", "version = 2\n");
  EXPECT_THAT(refusal_of(summary), HasSubstr("model.toml:1: version 2 needs a newer Auteur"));
}

}  // namespace
}  // namespace auteur
