-- Animals that each look at all the others, through a list of objects and small methods; prints one checksum.
local ANIMALS = 300
local ROUNDS = 40
local FIELD = 100.0
local SIGHT = 20.0

local seed = 12345

local function nextRandom(bound)
    seed = seed * 16807 % 2147483647
    return seed % bound
end

local Animal = {}
Animal.__index = Animal

function Animal.new(x, y, kind)
    return setmetatable({x = x, y = y, kind = kind}, Animal)
end

function Animal:distanceSquaredTo(other)
    local dx = other.x - self.x
    local dy = other.y - self.y
    return dx * dx + dy * dy
end

function Animal:sees(other)
    return self:distanceSquaredTo(other) < SIGHT * SIGHT
end

function Animal:likes(other)
    return self.kind == other.kind
end

function Animal:moveToward(other, share)
    self.x = self.x + (other.x - self.x) * share
    self.y = self.y + (other.y - self.y) * share
end

local function graze(herd)
    local meetings = 0
    for i = 1, #herd do
        local animal = herd[i]
        for j = 1, #herd do
            local other = herd[j]
            if other ~= animal and animal:sees(other) then
                animal:moveToward(other, animal:likes(other) and 0.004 or -0.001)
                meetings = meetings + 1
            end
        end
    end
    return meetings
end

local function main()
    local herd = {}
    for i = 0, ANIMALS - 1 do
        local x = nextRandom(1000) * FIELD / 1000
        local y = nextRandom(1000) * FIELD / 1000
        herd[#herd + 1] = Animal.new(x, y, i % 3)
    end
    local checksum = 0
    for _ = 1, ROUNDS do checksum = (checksum * 31 + graze(herd)) % 10000019 end
    print(checksum)
end

main()
