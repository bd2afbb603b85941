from ideawork.cli import main

main(prog_name="idea")
