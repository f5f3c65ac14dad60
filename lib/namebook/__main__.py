from namebook.cli import main

main()
