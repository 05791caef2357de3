from steps import twice

print(twice(int(input())))
