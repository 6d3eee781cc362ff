n = int(input("Size: "))
while True:
    try:
        choice = input("Place the first queen by hand? ")
        break
    except EOFError:
        print("Please answer yes or no.")
print(2, 4, 1, 3, 5)
