-- Search trees of linked nodes, built, searched, measured and dropped; prints one checksum.
local TREES = 20
local KEYS = 10000
local SEARCHES = 20000

local seed = 12345

local function nextRandom(bound)
    seed = seed * 16807 % 2147483647
    return seed % bound
end

local function newNode(key)
    return {key = key, left = nil, right = nil}
end

local function insert(node, key)
    if node == nil then return newNode(key) end
    if key < node.key then
        node.left = insert(node.left, key)
    elseif key > node.key then
        node.right = insert(node.right, key)
    end
    return node
end

local function contains(node, key)
    while node ~= nil and node.key ~= key do
        if key < node.key then
            node = node.left
        else
            node = node.right
        end
    end
    return node ~= nil
end

local function sumOfDepths(node, depth)
    if node == nil then return 0 end
    return depth + sumOfDepths(node.left, depth + 1) + sumOfDepths(node.right, depth + 1)
end

local function main()
    local checksum = 0
    for _ = 1, TREES do
        local root = nil
        for _ = 1, KEYS do root = insert(root, nextRandom(2 * KEYS)) end
        local found = 0
        for _ = 1, SEARCHES do
            if contains(root, nextRandom(2 * KEYS)) then found = found + 1 end
        end
        checksum = (checksum * 31 + found + sumOfDepths(root, 0)) % 10000019
    end
    print(checksum)
end

main()
