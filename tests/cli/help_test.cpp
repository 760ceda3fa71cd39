// The help and the completion scripts, of every subcommand that the program lists.
#include <gmock/gmock.h>

#include <cstdlib>
#include <sstream>

#include "files/scratch.hpp"

namespace auteur {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using Lines = std::vector<std::string>;

/// Both streams of a bash script, run in an empty folder with the built program as `auteur`.
std::string bash(const std::string& script) {
  Scratch folder;
  folder.write("script", "auteur() { '" AUTEUR_PROGRAM "' \"$@\"; }\n" + script + "\ntrue\n");
  const std::string line = "cd '" + (folder / ".").string() + "' && bash script >out 2>&1";
  EXPECT_EQ(std::system(line.c_str()), 0);  // NOLINT(bugprone-command-processor): as a user runs it.
  return folder.read("out");
}

/// The lines under a heading, without their indent, and joined where one ends in a backslash.
Lines section(const std::string& text, const std::string& heading) {
  Lines lines;
  std::istringstream stream(text);
  std::string line;
  while (std::getline(stream, line) && line != heading) continue;
  while (std::getline(stream, line) && !line.empty()) {
    if (lines.empty() || !lines.back().ends_with('\\')) {
      lines.push_back(line.substr(2));
    } else {
      lines.back() += "\n" + line;
    }
  }
  return lines;
}

/// By the words that name each command.
std::map<std::string, std::string> helps(const std::string& command = "auteur") {
  const std::string help = bash(command + " --help");
  std::map<std::string, std::string> all{{command, help}};
  for (const std::string& line : section(help, "Subcommands:")) {
    all.merge(helps(command + " " + line.substr(0, line.find(' '))));
  }
  return all;
}

/// What bash offers for the last word, which is empty after a space. Its own completion of paths shows as an option.
Lines offers(const std::string& typed) {
  return section(bash("source <(auteur completion bash)\n"
                      "compopt() { echo \"  <$2>\"; }\n"
                      "read -ra COMP_WORDS <<<'" +
                      typed +
                      "|'\n"
                      "COMP_CWORD=$((${#COMP_WORDS[@]} - 1))\n"
                      "COMP_WORDS[-1]=${COMP_WORDS[-1]%|}\n"
                      "echo Offers:\n"
                      "_auteur auteur \"${COMP_WORDS[-1]}\" \"${COMP_WORDS[-2]}\"\n"
                      "for each in \"${COMPREPLY[@]}\"; do echo \"  $each\"; done"),
                 "Offers:");
}

TEST(Help, EveryCommandHasExamplesOfItselfThatParse) {
  const auto all = helps();
  ASSERT_TRUE(all.contains("auteur lab serve"));
  for (const auto& [command, help] : all) {
    const Lines examples = section(help, "Examples:");
    EXPECT_FALSE(examples.empty()) << command;
    for (const std::string& example : examples) {
      EXPECT_THAT(example, testing::StartsWith(command));
      // Unknown flags are refused together, after every other check of the flags and before any work.
      EXPECT_THAT(bash(example.substr(0, example.find(" > ")) + " --stop"),
                  HasSubstr("argument was not expected: --stop;"))
          << example;
    }
  }
}

TEST(Completion, BashOffersSubcommandsFlagsChoicesAndPaths) {
  EXPECT_THAT(offers("auteur f"), ElementsAre("film", "frame"));
  EXPECT_THAT(offers("auteur lab t"), ElementsAre("tracking"));
  EXPECT_THAT(offers("auteur film level.glb --su"), ElementsAre("--subject"));
  EXPECT_THAT(offers("auteur film --director a"), ElementsAre("assist", "adaptive"));
  EXPECT_THAT(offers("auteur film --director = a"), ElementsAre("assist", "adaptive"));
  EXPECT_THAT(offers("auteur lab occlusion --solvers auteur,hy"), ElementsAre("auteur,hybrid-ga"));
  EXPECT_THAT(offers("auteur completion "), ElementsAre("bash", "fish", "zsh"));
  EXPECT_THAT(offers("auteur film --captions "), ElementsAre("<default>"));
  EXPECT_THAT(offers("auteur film --subject frame --take "), ElementsAre("<default>"));
  EXPECT_THAT(offers("auteur demo -o "), ElementsAre("<dirnames>"));
  EXPECT_THAT(offers("auteur film --fps "), ElementsAre());
}

TEST(Completion, AnUnknownShellIsToldTheKnownOnes) {
  EXPECT_THAT(bash("auteur completion csh; echo status $?"),
              testing::AllOf(HasSubstr("bash,fish,zsh"), HasSubstr("status 2")));
}

}  // namespace
}  // namespace auteur
