// The man page and the completions, as man and the shells take them.
#include <daedal/files.hpp>
#include <sstream>

#include "app/program.hpp"

namespace daedal::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::UnorderedElementsAre;

class Manual : public Program {
 protected:
  // What another program prints, which must not complain.
  static std::string output_of(const Words& words) {
    const ProcessResult result = ChildProcess(words).wait();
    EXPECT_EQ(result.status, 0);
    EXPECT_EQ(result.errors, "");
    return result.output;
  }

  // The first word of each line that starts with `prefix`.
  static Words first_words(const std::string& text, std::string_view prefix = "") {
    Words words;
    std::istringstream lines(text);
    for (std::string line, word; std::getline(lines, line);) {
      if (line.starts_with(prefix) && std::istringstream(line) >> word) words.push_back(word);
    }
    return words;
  }

  [[nodiscard]] Words commands() const {
    const std::string help = run({"--help"}).output;
    return first_words(help.substr(help.find("Subcommands:")), "  ");
  }

  [[nodiscard]] Words flags_of(const std::string& name) const {
    const std::string help = run({name, "--help"}).output;
    Words flags = first_words(help, "  --");
    flags.emplace_back("--help");
    return flags;
  }

  [[nodiscard]] std::string script(const std::string& shell) const {
    if (!exists(folder / shell)) {
      EXPECT_EQ(run({"completion", shell, "--output", shell}).status, 0);
    }
    return (folder / shell).string();
  }

  // For the last of `words`. What it leaves to bash shows as "default" or "dirnames".
  [[nodiscard]] Words bash_offers(const Words& words) const {
    const std::string press_tab = R"(source "$0"; compopt() { echo "${@: -1}"; }
      COMP_WORDS=(daedal "$@") COMP_CWORD=$#; _daedal; printf '%s\n' "${COMPREPLY[@]}")";
    return first_words(output_of(Words{"bash", "-c", press_tab, script("bash")} + words));
  }

  [[nodiscard]] Words fish_offers(const std::string& line) const {
    const std::string home = (folder / "home").string();  // It makes folders of its own there.
    const Words fish{"env", "XDG_CONFIG_HOME=" + home, "XDG_DATA_HOME=" + home, "fish", "-N", "-c"};
    const std::string press_tab = "source $argv[1]; complete --do-complete $argv[2]";
    return first_words(output_of(fish + Words{press_tab, script("fish"), "daedal " + line}));
  }

  // zsh completes only at a terminal, so this types into one, and notes what is added.
  [[nodiscard]] Words zsh_offers(const std::string& line) const {
    write_file(folder / "setup", R"(autoload compinit; compinit -D -u; source ./zsh
      compadd() {
        local -a found
        (( ${@[(I)-[ODA]]} )) || { builtin compadd -O found "$@"; print -l -- $found >>offers }
        builtin compadd "$@"
      }
      finish() { _main_complete; print FINISHED; exit }
      zle -C finish complete-word finish; bindkey '^I' finish; : >offers; print READY)");
    const std::string press_tab = R"(cd $0:h; zmodload zsh/zpty; zpty shell TERM=dumb zsh -f -i
      zpty -w shell 'source ./setup'; zpty -r shell text '*READY*'
      zpty -w -n shell "daedal $1"$'\t'; zpty -r shell text '*FINISHED*'; sort -u offers)";
    return first_words(output_of({"zsh", "-f", "-c", press_tab, script("zsh"), line}));
  }
};

TEST_F(Manual, TheManPageHasEveryCommandAndFlagAndNoFaults) {
  write_file(folder / "daedal.1", run({"manual"}).output);
  const std::string page =
      output_of({"groff", "-man", "-ww", "-Tascii", "-P-cbou", (folder / "daedal.1").string()});
  ASSERT_THAT(commands(), testing::IsSupersetOf({"maze", "info", "completion"}));
  for (const std::string& name : commands()) {
    EXPECT_THAT(page, HasSubstr("\n   " + name + "\n"));
    for (const std::string& flag : flags_of(name)) EXPECT_THAT(page, HasSubstr(" " + flag));
  }
  EXPECT_THAT(page, HasSubstr("--output '{model}.png'"));
  EXPECT_THAT(page, HasSubstr(".x, OBJ"));
  EXPECT_EQ(page.find("--fog-color R,G,B"), page.rfind("--fog-color R,G,B"));
}

TEST_F(Manual, BashCompletesEveryCommandAndFlag) {
  EXPECT_EQ(bash_offers({""}), commands() + Words({"--help", "--version"}));
  for (const std::string& name : commands()) {
    EXPECT_THAT(bash_offers({name, "--"}), testing::UnorderedElementsAreArray(flags_of(name)));
  }
}

TEST_F(Manual, BashCompletesValuesByTheirKind) {
  EXPECT_THAT(bash_offers({"maze", "--theme", "te"}), ElementsAre("temple"));
  EXPECT_THAT(bash_offers({"maze", "--solver", "=", "sh"}), ElementsAre("shortest"));
  EXPECT_THAT(bash_offers({"view", "--backend", "="}), Contains("native"));
  EXPECT_THAT(bash_offers({"terrain", "--camera", ""}), ElementsAre("tour", "fly", "walk"));
  EXPECT_THAT(bash_offers({"completion", ""}), ElementsAre("bash", "zsh", "fish"));
  EXPECT_THAT(bash_offers({"maze", "--seed", ""}), IsEmpty());
  EXPECT_THAT(bash_offers({"maze", "--adverts", ""}), ElementsAre("dirnames"));
  EXPECT_THAT(bash_offers({"maze", "--output", ""}), ElementsAre("default"));
  EXPECT_THAT(bash_offers({"view", "--turntable", ""}), ElementsAre("default"));
  EXPECT_THAT(bash_offers({"mouse", "a.txt", "--", "./mouse", "--"}), ElementsAre("default"));
}

TEST_F(Manual, ZshCompletesCommandsFlagsAndValues) {
  EXPECT_THAT(zsh_offers("ter"), ElementsAre("terrain"));
  EXPECT_THAT(zsh_offers("maze --blo"), ElementsAre("--bloom"));
  EXPECT_THAT(zsh_offers("path --algorithm=j"), UnorderedElementsAre("jps", "jps+"));
  EXPECT_THAT(zsh_offers("view set"), Contains("setup"));
}

TEST_F(Manual, FishCompletesCommandsFlagsAndValues) {
  EXPECT_THAT(fish_offers("ter"), ElementsAre("terrain"));
  EXPECT_THAT(fish_offers("view --"), testing::UnorderedElementsAreArray(flags_of("view")));
  EXPECT_THAT(fish_offers("path --algorithm j"), ElementsAre("jps", "jps+"));
  EXPECT_THAT(fish_offers("completion "), ElementsAre("bash", "fish", "zsh"));
}

TEST_F(Manual, AnUnknownShellIsWrongUsage) {
  EXPECT_TRUE(ended_with(2, "bash, zsh or fish", run({"completion", "csh"})));
  EXPECT_TRUE(ended_with(2, "bash, zsh or fish", run({"completion"})));
}

}  // namespace
}  // namespace daedal::test
