-- Random games in which every position, move and list of moves is a new object; prints one checksum.
local GAMES = 6000
local TURNS = 50
local SIZE = 12

local seed = 12345

local function nextRandom(bound)
    seed = seed * 16807 % 2147483647
    return seed % bound
end

local function newMove(dx, dy)
    return {dx = dx, dy = dy}
end

local Position = {}
Position.__index = Position

function Position.new(x, y, score)
    return setmetatable({x = x, y = y, score = score}, Position)
end

function Position:moves()
    local found = {}
    if self.x > 0 then found[#found + 1] = newMove(-1, 0) end
    if self.x < SIZE then found[#found + 1] = newMove(1, 0) end
    if self.y > 0 then found[#found + 1] = newMove(0, -1) end
    if self.y < SIZE then found[#found + 1] = newMove(0, 1) end
    return found
end

function Position:after(move)
    return Position.new(self.x + move.dx, self.y + move.dy, self.score + (self.x * 7 + self.y * 3) % 5)
end

local function play()
    local position = Position.new(math.floor(SIZE / 2), math.floor(SIZE / 2), 0)
    for _ = 1, TURNS do
        local moves = position:moves()
        position = position:after(moves[1 + nextRandom(#moves)])
    end
    return position.score
end

local function main()
    local checksum = 0
    for _ = 1, GAMES do checksum = (checksum * 31 + play()) % 10000019 end
    print(checksum)
end

main()
