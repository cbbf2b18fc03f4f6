from airshot.cli.main import main

main()
