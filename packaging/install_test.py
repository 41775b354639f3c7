"""Installs the build, moves it, and uses it from outside the checkout."""

import json
import os
import re
import shlex
import shutil
import subprocess
from pathlib import Path

import pytest
import tomllib

HERE = Path(__file__).resolve().parent
BUILD = Path(os.environ["PAYJUMP_BUILD"])
VERSION = tomllib.loads((HERE.parent / "pyproject.toml").read_text())["project"]["version"]
COMPILERS = {"C": ["cc", "-std=c99"], "CXX": ["c++", "-std=c++20"]}
STRICT = ["-Wall", "-Wextra", "-Wpedantic", "-Werror"]


def run(*command, **environment):
    done = subprocess.run(
        command, capture_output=True, text=True, cwd="/", env=os.environ | environment, check=False
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def prefix(tmp_path_factory):
    directory = tmp_path_factory.mktemp("install")
    run("cmake", "--install", BUILD, "--prefix", directory / "first")
    return (directory / "first").rename(directory / "moved")


def test_the_command_runs_and_is_the_release_of_the_python_package(prefix):
    spot = ["--stacks", "5000,3000,2000", "--payouts", "500,300,200", "--format", "json"]
    result = json.loads(run(prefix / "bin/payjump", "equity", *spot))
    assert result["equities"][1] == pytest.approx(327.5)
    assert VERSION in run(prefix / "bin/payjump", "--version").split()


@pytest.mark.skipif(not (BUILD / "lib/payjump_mpi.so").exists(), reason="built without MPI")
def test_the_module_for_mpirun_is_where_the_command_looks(prefix):
    assert (prefix / "bin/../lib/payjump_mpi.so").is_file()


@pytest.mark.parametrize("language", COMPILERS)
def test_a_cmake_project_finds_the_package(prefix, tmp_path, language):
    source = shutil.copytree(HERE / "consumer", tmp_path / "source")
    settings = [f"-DCMAKE_PREFIX_PATH={prefix}", f"-DCONSUMER_LANGUAGES={language}"]
    run("cmake", "-GNinja", "-S", source, "-B", tmp_path, *settings)
    run("cmake", "--build", tmp_path)
    run(tmp_path / f"{language}_consumer")


@pytest.mark.parametrize(("language", "source"), [("C", "consumer.c"), ("CXX", "consumer.cpp")])
def test_pkg_config_gives_the_flags(prefix, tmp_path, language, source):
    search = prefix / "lib/pkgconfig"
    flags = run("pkg-config", "--cflags", "--libs", f"payjump = {VERSION}", PKG_CONFIG_PATH=search)
    copy = shutil.copy(HERE / "consumer" / source, tmp_path)
    run(*COMPILERS[language], *STRICT, copy, *shlex.split(flags), "-o", tmp_path / "consumer")
    run(tmp_path / "consumer", LD_LIBRARY_PATH=prefix / "lib")


def test_each_header_stands_alone_and_is_in_the_umbrella(prefix, tmp_path):
    headers = set((prefix / "include/payjump").glob("*.hpp"))
    umbrella = prefix / "include/payjump/payjump.hpp"
    for header in headers - {umbrella}:
        assert f"<payjump/{header.name}>" in umbrella.read_text()
        source = tmp_path / f"{header.stem}.cpp"
        source.write_text(f"#include <payjump/{header.name}>\n")
        run(*COMPILERS["CXX"], *STRICT, "-fsyntax-only", f"-I{prefix}/include", source)


def declared_names(include):
    """The functions, classes and out-of-line members that the headers mark for export."""
    names = set()
    for header in include.glob("*.h*"):
        text = re.sub(r"//.*|#.*|/\*(?s:.*?)\*/", "", header.read_text())
        scope = "payjump::" if header.suffix == ".hpp" else ""
        names |= {scope + name for name in re.findall(r"PAYJUMP_API [^({]*?(\w+)\(", text)}
        classes = r"(?:class|struct) PAYJUMP_API (\w+)(.*?)(?:private:|\n};)"
        for name, body in re.findall(classes, text, re.S):
            members = re.findall(r"^  (?! )[^(\n]*?\b(\w+)\([^)]*\)[^{;=]*;", body, re.M)
            names |= {f"payjump::{name}::{member}" for member in members}
            if body.startswith(" : public"):
                names |= {f"typeinfo {kind} payjump::{name}" for kind in ("for", "name for")}
    return names


def test_the_library_exports_what_the_headers_declare_and_no_more(prefix):
    listing = run("nm", "--dynamic", "--defined-only", "--demangle", prefix / "lib/libpayjump.so")
    exported = set(re.findall(r"^\w+ [^A] ([^(@\[\n]+)", listing, re.M))
    assert exported == declared_names(prefix / "include/payjump")


def test_the_library_has_no_way_to_print_or_to_exit(prefix):
    listing = run("nm", "--dynamic", "--undefined-only", prefix / "lib/libpayjump.so")
    assert not re.findall(r"\b(stdout|stderr|printf|puts|perror|exit|_ZSt4c(?:out|err))\b", listing)


def test_the_manual_is_valid_and_has_every_option_of_every_command(prefix):
    page = prefix / "share/man/man1/payjump.1"
    run("mandoc", "-Tlint", "-Wwarning", page)
    sections = page.read_text().replace("\\-", "-").split(".SS ")
    commands = re.findall(r"^  ([a-z]+)  ", run(prefix / "bin/payjump", "--help"), re.M)
    assert "equity" in commands
    for command in commands:
        (section,) = (text for text in sections if text.startswith(f"payjump {command}\n"))
        options = set(re.findall(r"--[a-z-]+", run(prefix / "bin/payjump", command, "--help")))
        assert options - {"--help"} == set(re.findall(r"--[a-z-]+", section.split(".SH")[0]))


@pytest.mark.skipif(not shutil.which("dpkg-shlibdeps"), reason="needs Debian's tools")
def test_the_deb_has_all_that_is_installed_and_names_its_libraries(prefix, tmp_path):
    run("cpack", "--config", BUILD / "CPackConfig.cmake", "-B", tmp_path)
    (deb,) = tmp_path.glob(f"payjump_{VERSION}_*.deb")
    packed = set(re.findall(r" \./usr/(\S+)", run("dpkg-deb", "--contents", deb)))
    assert {str(path.relative_to(prefix)) for path in prefix.rglob("*") if path.is_file()} <= packed
    depends = {name.split()[0] for name in run("dpkg-deb", "--field", deb, "Depends").split(",")}
    assert {"libhwy1", "libtbb12"} <= depends
    assert not [name for name in depends if name.endswith("-dev")]
